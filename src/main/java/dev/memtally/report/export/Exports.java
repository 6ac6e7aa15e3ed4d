package dev.memtally.report.export;

import dev.memtally.model.Capture;
import dev.memtally.model.NodePath;
import dev.memtally.model.ProcessInfo;
import dev.memtally.report.Content;
import dev.memtally.report.JsonOutput;
import java.util.List;
import org.apache.commons.csv.CSVFormat;

/** Every figure, exact, a row each. The three formats have the same rows and columns. */
public final class Exports {
    /** A spreadsheet takes a cell that starts so for a formula; after a quote, it looks at the next character. */
    private static final String FORMULA_STARTS = "=+-@\"";

    private Exports() {}

    public static Content tsv(Capture capture, Scope scope) {
        return out -> {
            out.write(String.join("\t", Rows.COLUMNS) + "\n");
            var line = new StringBuilder();
            Rows.write(capture, scope, group -> {
                String start = String.join("\t", cellsOf(group)) + "\t";
                return (path, metric, value) -> {
                    line.setLength(0);
                    line.append(start).append(keptAsText(path)).append('\t');
                    out.append(line.append(metric).append('\t').append(value).append('\n'));
                };
            });
        };
    }

    public static Content csv(Capture capture, Scope scope) {
        return out -> {
            CSVFormat csv = CSVFormat.DEFAULT;
            out.write(String.join(",", Rows.COLUMNS) + "\n");
            var line = new StringBuilder();
            Rows.write(capture, scope, group -> {
                String start = csv.format(cellsOf(group).toArray());
                return (path, metric, value) -> {
                    line.setLength(0);
                    csv.print(keptAsText(path), line.append(start), /* newRecord= */ false);
                    out.append(line.append(',')
                            .append(metric)
                            .append(',')
                            .append(value)
                            .append('\n'));
                };
            });
        };
    }

    public static Content json(Capture capture, Scope scope) {
        return JsonOutput.rowPerLine(json -> {
            json.writeStartArray();
            Rows.write(capture, scope, group -> (path, metric, value) -> {
                json.writeStartObject();
                json.writeNumberProperty("snapshot", group.snapshot());
                json.writeStringProperty("time", group.time());
                JsonOutput.writePid(json, group.pid());
                json.writeStringProperty("process", group.process());
                json.writeStringProperty("view", group.view());
                json.writeStringProperty("path", path);
                json.writeStringProperty("metric", metric);
                json.writeNumberProperty("value", value);
                json.writeEndObject();
            });
            json.writeEndArray();
        });
    }

    private static List<String> cellsOf(Rows.Group group) {
        return List.of(
                Integer.toString(group.snapshot()),
                group.time(),
                group.pid() == ProcessInfo.ALL ? "*" : Long.toString(group.pid()),
                keptAsText(NodePath.escape(group.process())),
                group.view());
    }

    private static String keptAsText(String cell) {
        return !cell.isEmpty() && FORMULA_STARTS.indexOf(cell.charAt(0)) >= 0 ? "\\" + cell : cell;
    }
}
