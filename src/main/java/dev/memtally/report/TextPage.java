package dev.memtally.report;

import dev.memtally.report.Table.Cell;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Plain text in sections, with aligned tables and wrapped sentences. It has no colour, so it pastes as it looks. */
final class TextPage implements Content {
    static final int WIDTH = 100;
    private static final String GAP = "  ";

    private final List<String> lines = new ArrayList<>();
    private String indent = "";

    TextPage line(String text) {
        return printableLine(Printable.line(text));
    }

    private TextPage printableLine(String text) {
        lines.add((indent + text).stripTrailing());
        return this;
    }

    TextPage blankLine() {
        if (!lines.isEmpty() && !lines.get(lines.size() - 1).isEmpty()) {
            lines.add("");
        }
        return this;
    }

    /** Starts a section, whose content is indented. The remark may be empty. */
    TextPage section(String title, String remark) {
        return heading(title.toUpperCase(Locale.ROOT) + (remark.isEmpty() ? "" : " · " + remark));
    }

    /** Starts a section with a sentence. */
    TextPage heading(String text) {
        indent = "";
        blankLine().line(text);
        indent = GAP;
        return this;
    }

    TextPage paragraph(String text) {
        return paragraph("", text);
    }

    /** Text that starts after a label, and keeps clear of it on further lines. */
    TextPage paragraph(String label, String text) {
        var line = new StringBuilder(label);
        for (String word : text.split(" ", -1)) {
            if (line.length() > label.length() && indent.length() + line.length() + word.length() > WIDTH) {
                line(line.toString());
                line = new StringBuilder(" ".repeat(label.length()));
            }
            line.append(word).append(' ');
        }
        return line(line.toString());
    }

    TextPage table(Table table) {
        var rows = new ArrayList<>(table.rows());
        if (table.header().stream().anyMatch(title -> !title.text().isEmpty())) {
            rows.add(0, table.header());
        }
        int[] widths = new int[table.header().size()];
        for (List<Cell> row : rows) {
            for (int column = 0; column < widths.length; column++) {
                widths[column] = Math.max(
                        widths[column], Printable.line(row.get(column).text()).length());
            }
        }
        rows.forEach(row -> printableLine(aligned(row, widths)));
        return this;
    }

    @Override
    public void writeTo(Writer out) throws IOException {
        for (String line : lines) {
            out.write(line);
            out.write('\n');
        }
    }

    /** A size that starts a line, so that what follows it lines up. */
    static String sizeColumn(String size) {
        return " ".repeat(Math.max(0, "+1023.9 MiB".length() - size.length())) + size + GAP;
    }

    private static String aligned(List<Cell> row, int[] widths) {
        var line = new StringBuilder();
        for (int column = 0; column < widths.length; column++) {
            String text = Printable.line(row.get(column).text());
            boolean isOpenEnded =
                    column == widths.length - 1 && !row.get(column).isFigure();
            String padding = isOpenEnded ? "" : " ".repeat(widths[column] - text.length());
            line.append(row.get(column).isFigure() ? padding + text : text + padding)
                    .append(GAP);
        }
        return line.toString();
    }
}
