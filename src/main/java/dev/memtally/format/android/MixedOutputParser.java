package dev.memtally.format.android;

import dev.memtally.format.android.reading.Report;
import dev.memtally.format.android.reading.ReportParser;
import dev.memtally.format.android.text.ReportLines;

/** Follows a text in which a script ran one tool after another, and hands each stretch to its tool's parser. */
final class MixedOutputParser implements ReportParser {
    private final ReportLines lines;
    private final Report report;
    private ToolOutput tool;
    private ReportParser parser;

    MixedOutputParser(ReportLines lines, Report report, ToolOutput first) {
        this.lines = lines;
        this.report = report;
        tool = first;
        parser = first.parser(lines, report);
    }

    static boolean hasAngleReport(String text) {
        return text.contains("; heapIdx=") || text.contains("GPU Memory Totals:");
    }

    @Override
    public boolean accept(String line) {
        if (hasAngleReport(line)) {
            report.warn("The text also holds ANGLE's reports, which were not read. Save the log in a file of its own,"
                    + " and open both together.");
            return false;
        }
        if (parser.accept(line)) {
            return true;
        }
        ToolOutput starting = ToolOutput.startingAt(line);
        if (starting == null || starting == tool) {
            return false;
        }
        parser.finish();
        tool = starting;
        parser = tool.parser(lines, report);
        return parser.accept(line);
    }

    @Override
    public void finish() {
        parser.finish();
    }
}
