package dev.memtally.format.android.text;

import dev.memtally.format.Head;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** CSV as a tool prints it or a spreadsheet saves it again: with commas, semicolons or tabs, quotes and padding. */
public final class Sheet {
    private static final char[] DELIMITERS = {',', ';', '\t', '|'};

    private final CSVFormat format;

    private Sheet(char delimiter) {
        format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreSurroundingSpaces(true)
                .setTrim(true)
                .get();
    }

    /**
     * The sheet that has a header in the head, which also tells the delimiter.
     *
     * @param heading one of the header's cells, in lower case, so that most lines need not be parsed
     */
    public static Optional<Sheet> find(Head head, String heading, Predicate<List<String>> isHeader) {
        for (String line : head.lines()) {
            if (line.toLowerCase(Locale.ROOT).contains(heading)) {
                for (char delimiter : DELIMITERS) {
                    if (line.indexOf(delimiter) >= 0 && isHeader.test(new Sheet(delimiter).cells(line))) {
                        return Optional.of(new Sheet(delimiter));
                    }
                }
            }
        }
        return Optional.empty();
    }

    public static boolean hasCell(List<String> cells, String text) {
        return cells.stream().anyMatch(text::equalsIgnoreCase);
    }

    /** Each line is parsed alone, so that a stray quote spoils no other. One that is not CSV is a single cell. */
    public List<String> cells(String line) {
        try (CSVParser parser = CSVParser.parse(line, format)) {
            return parser.stream().findFirst().map(CSVRecord::toList).orElse(List.of());
        } catch (IOException | UncheckedIOException unbalancedQuotes) {
            return List.of(line);
        }
    }
}
