package dev.memtally.cli;

import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --format} of each kind of command. picocli iterates over it for the help and the shell's completions. */
abstract class FormatOption implements Iterable<String> {
    private static final String HELP =
            "One of ${COMPLETION-CANDIDATES}. By default the ending of -o's file, or else the first of these.";

    @Nullable
    String asked;

    /** The default first. */
    abstract List<OutputFormat> offered();

    @Override
    public Iterator<String> iterator() {
        return offered().stream()
                .map(format -> format.name().toLowerCase(Locale.ROOT))
                .iterator();
    }

    OutputFormat choose(@Nullable Path output) {
        if (asked == null) {
            String file = output == null ? "" : output.toString();
            String ending = file.substring(file.lastIndexOf('.') + 1);
            // Text in a file called leaks.html would pass for a page until somebody opens it.
            boolean namesFormat = file.contains(".")
                    && Stream.of(OutputFormat.values())
                            .anyMatch(format -> format.name().equalsIgnoreCase(ending));
            return namesFormat ? require(ending) : offered().get(0);
        }
        return require(asked);
    }

    private OutputFormat require(String name) {
        return offered().stream()
                .filter(format -> format.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new CommandException(
                        "This command has no format '" + name + "'; it has " + String.join(", ", this) + "."));
    }

    static final class OfAnswer extends FormatOption {
        @Option(names = "--format", paramLabel = "FORMAT", completionCandidates = OfAnswer.class, description = HELP)
        void ask(String name) {
            asked = name;
        }

        @Override
        List<OutputFormat> offered() {
            return List.of(OutputFormat.TEXT, OutputFormat.JSON);
        }
    }

    static final class OfPage extends FormatOption {
        @Option(names = "--format", paramLabel = "FORMAT", completionCandidates = OfPage.class, description = HELP)
        void ask(String name) {
            asked = name;
        }

        @Override
        List<OutputFormat> offered() {
            return List.of(OutputFormat.TEXT, OutputFormat.JSON, OutputFormat.HTML);
        }
    }

    static final class OfExport extends FormatOption {
        @Option(names = "--format", paramLabel = "FORMAT", completionCandidates = OfExport.class, description = HELP)
        void ask(String name) {
            asked = name;
        }

        @Override
        List<OutputFormat> offered() {
            return List.of(OutputFormat.TSV, OutputFormat.CSV, OutputFormat.JSON, OutputFormat.FOLDED);
        }
    }
}
