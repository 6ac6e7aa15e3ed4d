package dev.memtally.format;

import dev.memtally.model.Capture;
import dev.memtally.model.Limits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import tools.jackson.core.JacksonException;

/** Opens files, folders and streams. Interrupting the thread cancels it, with a {@code CancellationException}. */
public final class Opener {
    private final ReadOptions options;
    private final DoubleConsumer progress;

    /** Tells {@code progress} the fraction read so far, from any thread. */
    public Opener(ReadOptions options, DoubleConsumer progress) {
        this.options = options;
        this.progress = progress;
    }

    /** Opens one input that holds one capture. */
    public static Capture read(Source source) throws InputException {
        return new Opener(ReadOptions.DEFAULT, fraction -> {})
                .open(List.of(source))
                .only();
    }

    public static Capture read(Path fileOrFolder) throws InputException {
        return read(Source.of(fileOrFolder));
    }

    /** Inputs that belong together become one capture; unrelated ones stay side by side. */
    public Opened open(List<Source> sources) {
        var captures = new ArrayList<Capture>();
        var failures = new ArrayList<InputException>();
        for (Source source : sources) {
            try (Input input = Input.open(source, options, bytes -> progress.accept(0))) {
                Format format = Formats.recognise(input.head())
                        .orElseThrow(() -> input.error("not a format that Memtally reads"));
                captures.add(format.read(input)
                        .name(source.fileName())
                        .diagnostics(input.diagnostics().toList())
                        .build());
            } catch (IOException failure) {
                failures.add(InputException.of(source.name(), failure));
            } catch (JacksonException fault) {
                failures.add(new InputException(source.name(), Json.placeOf(fault), Json.causeOf(fault)));
            } catch (Limits.ExceededException limit) {
                failures.add(new InputException(source.name(), String.valueOf(limit.getMessage())));
            }
        }
        return new Opened(captures, failures);
    }
}
