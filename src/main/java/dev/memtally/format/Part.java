package dev.memtally.format;

import dev.memtally.model.Capture;
import dev.memtally.model.Limits;
import dev.memtally.model.Snapshot;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.core.exc.JacksonIOException;

/** One file as it was read, before it is joined to others. */
public record Part(Source source, Format format, Capture capture) {
    /** Reads an input that is neither a folder nor an archive. */
    public static Part read(Source source) throws InputException {
        try (Input input = Input.open(source)) {
            return read(input, formatOf(input));
        } catch (IOException | RuntimeException failure) {
            throw explain(source, failure);
        }
    }

    static Format formatOf(Input input) throws InputException {
        Head head = input.head();
        if (head.isWhole() && head.text().isBlank()) {
            throw input.error(
                    input.diagnostics().toList().isEmpty()
                            ? "an empty capture: there is nothing in the file"
                            : "the gzip data is cut off or damaged at its start");
        }
        return Formats.recognise(head)
                .orElseThrow(() -> InputException.unrecognised(input.source().name()));
    }

    static Part read(Input input, Format format) throws IOException {
        Source source = input.source();
        Capture capture = format.read(input)
                .name(source.fileName())
                .diagnostics(input.diagnostics().toList())
                .build();
        return new Part(source, format, timedByName(capture, source));
    }

    /** Puts whatever went wrong in reading a source into a sentence. */
    static InputException explain(Source source, Exception failure) {
        String file = source.name();
        if (failure instanceof IOException cause) {
            return InputException.of(file, cause);
        }
        if (failure instanceof UncheckedIOException || failure instanceof JacksonIOException) {
            return explain(source, failure.getCause() instanceof IOException cause ? cause : new IOException());
        }
        if (failure instanceof JacksonException fault) {
            return new InputException(file, Json.placeOf(fault), Json.causeOf(fault));
        }
        if (failure instanceof Limits.ExceededException) {
            return new InputException(file, String.valueOf(failure.getMessage()));
        }
        var unforeseen =
                new InputException(file, "Memtally failed on this input, which is a bug to report: " + failure);
        unforeseen.initCause(failure);
        return unforeseen;
    }

    /** A date in the name beats a clock in the file, as it is the only time that files of different kinds share. */
    private static Capture timedByName(Capture capture, Source source) {
        if (capture.snapshots().size() != 1 || capture.gpuLog().isPresent()) {
            return capture;
        }
        Snapshot only = capture.snapshots().get(0);
        return FileNameTime.of(source.fileName())
                .map(moment -> capture.toBuilder()
                        .snapshots(List.of(only.toBuilder().at(moment).build()))
                        .build())
                .orElse(capture);
    }
}
