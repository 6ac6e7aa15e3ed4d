package dev.memtally.ui.export;

import dev.memtally.model.Capture;
import dev.memtally.report.Content;
import dev.memtally.report.TextReport;
import dev.memtally.report.export.Exports;
import dev.memtally.report.export.Scope;
import dev.memtally.report.html.HtmlReport;

/** The forms in which a whole capture can be saved. They are those of the command line. */
public enum Export {
    HTML_REPORT("Report (HTML)", "-report.html"),
    TEXT_REPORT("Report (text)", "-report.txt"),
    CSV("All figures (CSV)", "-figures.csv"),
    TSV("All figures (TSV)", "-figures.tsv"),
    JSON("All figures (JSON)", "-figures.json");

    private final String label;
    private final String suffix;

    Export(String label, String suffix) {
        this.label = label;
        this.suffix = suffix;
    }

    public String label() {
        return label;
    }

    /** The end of the suggested file name. */
    String suffix() {
        return suffix;
    }

    Content of(Capture capture) {
        return switch (this) {
            case HTML_REPORT -> HtmlReport.of(capture);
            case TEXT_REPORT -> TextReport.of(capture);
            case CSV -> Exports.csv(capture, Scope.EVERYTHING);
            case TSV -> Exports.tsv(capture, Scope.EVERYTHING);
            case JSON -> Exports.json(capture, Scope.EVERYTHING);
        };
    }
}
