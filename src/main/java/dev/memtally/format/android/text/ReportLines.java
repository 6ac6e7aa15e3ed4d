package dev.memtally.format.android.text;

import dev.memtally.format.Input;
import dev.memtally.format.InputException;
import dev.memtally.format.Lines;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The lines of a report that are not blank. The last two are remembered, since a table's title comes above it. */
public final class ReportLines {
    private final Lines lines;
    private String current = "";
    private String above = "";
    private String twoAbove = "";

    public ReportLines(Input input) throws InputException {
        input.requireLineFeeds();
        lines = input.lines();
    }

    /** The next line, or null after the last. */
    public @Nullable String next() throws IOException {
        String line = nextPlain();
        while (line != null && line.isBlank()) {
            line = nextPlain();
        }
        if (line != null) {
            twoAbove = above;
            above = current;
            current = line;
        }
        return line;
    }

    /** The words of the line last returned. */
    public Words words() {
        return new Words(current, isWhole());
    }

    /** False for a last line without a line end, which may be cut short. */
    public boolean isWhole() {
        return lines.isTerminated();
    }

    public String above() {
        return above;
    }

    public String twoAbove() {
        return twoAbove;
    }

    public long number() {
        return lines.number();
    }

    public String place() {
        return lines.place();
    }

    private @Nullable String nextPlain() throws IOException {
        String line = lines.next();
        return line == null ? null : Words.withPlainSpaces(line);
    }
}
