package dev.memtally.cli;

import dev.memtally.format.InputException;
import dev.memtally.format.Opened;
import dev.memtally.format.Opener;
import dev.memtally.format.ReadOptions;
import dev.memtally.format.Source;
import dev.memtally.model.Capture;
import dev.memtally.model.Diagnostic;
import dev.memtally.report.Content;
import dev.memtally.report.OutputFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command that reads captures and writes one result. It sees to warnings, progress and a safe {@code -o}. */
abstract class ReadingCommand extends Subcommand {
    static final String INPUT_HELP = "Files or folders in any format that Memtally reads, or - for standard input.";

    static final String CLEAN_SHUTDOWN_HELP = "The app shut down cleanly, so the GPU objects it still holds are leaks.";

    private static final String STANDARD_INPUT = "-";

    @Option(
            names = "--buckets",
            order = SHARED_OPTION,
            paramLabel = "FILE",
            description =
                    "Bucket definitions for a Fuchsia capture. Names must match whole, as on the device, so figures differ from ffx --buckets.")
    @Nullable
    String buckets;

    @Option(
            names = {"-o", "--output"},
            order = SHARED_OPTION,
            paramLabel = "FILE",
            description = "Write to a file, not to standard output.")
    @Nullable
    Path output;

    private boolean hasReadStandardInput;

    /** Opens inputs that have to be one capture. */
    final Capture openOne(Console console, List<String> inputs) throws InputException {
        return open(console, inputs).only();
    }

    final Opened open(Console console, List<String> inputs) {
        var options = new ReadOptions(Optional.ofNullable(buckets).map(name -> source(console, name)));
        List<Source> sources =
                inputs.stream().map(name -> source(console, name)).toList();
        Opened opened;
        try (var progress = new ProgressLine(console)) {
            opened = new Opener(options, progress).open(sources);
        }
        opened.captures().forEach(capture -> warn(console, capture));
        return opened;
    }

    /** Every file that a command reads is named through here, so that {@code -o} cannot replace it. */
    final Source source(Console console, String name) {
        if (name.isEmpty()) {
            throw new CommandException("The name of an input is empty.");
        }
        if (!name.equals(STANDARD_INPUT)) {
            protect(Path.of(name));
            return Source.of(Path.of(name));
        }
        if (hasReadStandardInput) {
            throw new CommandException("Standard input can be read only once, so give - only once.");
        }
        hasReadStandardInput = true;
        protect(Path.of("/dev/stdin"));
        return Source.of("standard input", console.in());
    }

    final Status write(Console console, Content content) {
        if (!writesToFile()) {
            console.print(content);
            return Status.DONE;
        }
        try {
            OutputFile.write(content, outputFile());
        } catch (IOException failure) {
            Console.failUnlessPipeClosed(outputFile().toString(), failure);
        }
        return Status.DONE;
    }

    final boolean writesToFile() {
        return output != null && !output.toString().equals("-");
    }

    private Path outputFile() {
        return Objects.requireNonNull(output);
    }

    private void protect(Path input) {
        try {
            if (writesToFile() && OutputFile.wouldReplace(outputFile(), input)) {
                throw CommandException.cannotWrite(outputFile().toString(), "it is one of the inputs");
            }
        } catch (IOException failure) {
            throw CommandException.cannotWrite(outputFile().toString(), InputException.causeOf(failure));
        }
    }

    private static void warn(Console console, Capture capture) {
        for (Diagnostic diagnostic : capture.diagnostics()) {
            String kind = diagnostic.severity() == Diagnostic.Severity.ADVICE ? "note: " : "warning: ";
            console.tell(kind + capture.name() + ": " + diagnostic.message());
        }
    }
}
