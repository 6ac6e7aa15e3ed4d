package dev.memtally.cli;

import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The values of {@code --format}. Each command offers some of them, its default first. */
enum OutputFormat {
    TEXT,
    JSON,
    HTML,
    TSV,
    CSV,
    FOLDED;

    static final String HELP = "One of ${COMPLETION-CANDIDATES}. By default what -o's ending says, else the first.";

    /** What a command offers; picocli takes the help and the shell's completions from it. */
    abstract static class Choices implements Iterable<String> {
        private final List<OutputFormat> formats;

        Choices(OutputFormat... formats) {
            this.formats = List.of(formats);
        }

        @Override
        public Iterator<String> iterator() {
            return formats.stream()
                    .map(format -> format.name().toLowerCase(Locale.ROOT))
                    .iterator();
        }

        OutputFormat choose(@Nullable String asked, String fileEnding) {
            if (asked == null) {
                return named(fileEnding).orElse(formats.get(0));
            }
            return named(asked)
                    .orElseThrow(() -> new CommandException(
                            "This command has no format '" + asked + "'; it has " + String.join(", ", this) + "."));
        }

        private Optional<OutputFormat> named(String name) {
            return formats.stream()
                    .filter(format -> format.name().equalsIgnoreCase(name))
                    .findFirst();
        }
    }

    static final class OfAnswer extends Choices {
        OfAnswer() {
            super(TEXT, JSON);
        }
    }

    static final class OfPage extends Choices {
        OfPage() {
            super(TEXT, JSON, HTML);
        }
    }

    static final class OfExport extends Choices {
        OfExport() {
            super(TSV, CSV, JSON, FOLDED);
        }
    }
}
