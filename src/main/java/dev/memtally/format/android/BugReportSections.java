package dev.memtally.format.android;

import dev.memtally.format.android.reading.Report;
import dev.memtally.format.android.reading.ReportParser;
import dev.memtally.format.android.showmap.ShowmapParser;
import dev.memtally.format.android.text.ReportLines;
import dev.memtally.format.android.text.Words;
import dev.memtally.format.angle.AngleLogReader;
import dev.memtally.model.Tree;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Hands each section of a bug report that we read to its parser. LAST LOGCAT is left out with the rest: it is from
 * before the last boot, when pids meant other processes.
 *
 * <pre>
 * ------ PROCRANK (/system/xbin/su root procrank) ------
 * ------ 6.878s was the duration of 'PROCRANK' ------
 * ------ DUMPSYS HIGH (/system/bin/dumpsys) ------
 * DUMP OF SERVICE HIGH meminfo:
 * </pre>
 */
final class BugReportSections {
    private static final String DASHES = "------";
    private static final String SERVICE = "DUMP OF SERVICE ";

    private final ReportLines lines;
    private final Report report;
    private final AngleLogReader log;
    private @Nullable ReportParser parser;
    private boolean isInLog;
    private boolean isInSection;
    private boolean hasClosers;

    BugReportSections(ReportLines lines, Report report, AngleLogReader log) {
        this.lines = lines;
        this.report = report;
        this.log = log;
    }

    void readAll() throws IOException {
        for (String line = lines.next(); line != null; line = lines.next()) {
            Words words = lines.words();
            if (words.skip(DASHES + " ") && Words.ends(line, " " + DASHES) && !isRuleOfTable(words.rest())) {
                acceptTitle(words.rest());
            } else if (isInLog) {
                if (lines.isWhole()) {
                    log.acceptLine(line, lines.number());
                }
            } else if (Words.starts(line, SERVICE)) {
                startService(line.stripTrailing());
            } else if (parser != null) {
                parser.accept(line);
            }
        }
        endSection();
        if (isInSection && (hasClosers || !lines.isWhole())) {
            report.lost("The bug report is cut off within a section; the later ones are missing.");
        }
    }

    // ------   ------   ------      under the headings of dumpsys meminfo and above procrank's TOTAL
    private static boolean isRuleOfTable(String afterFirstDashes) {
        return afterFirstDashes.startsWith(DASHES);
    }

    private void acceptTitle(String title) {
        // Sections that run in parallel report their duration in the middle of others, so this ends nothing.
        isInSection = !title.contains(" was the duration of ");
        if (!isInSection) {
            hasClosers = true;
            return;
        }
        endSection();
        var words = new Words(title);
        if (words.skip("SYSTEM LOG ")) {
            isInLog = true;
        } else if (words.skip("PROCRANK ")) {
            start(ToolOutput.PROCRANK);
        } else if (words.skip("DUMPSYS MEMINFO ")) {
            start(ToolOutput.MEMINFO);
        } else if (words.skip("Dmabuf dump ")) {
            start(ToolOutput.DMABUF_DUMP);
        } else if (words.skip("SHOW MAP ")) {
            startShowmap(words);
        }
    }

    private void startService(String line) {
        endSection();
        if (line.endsWith(" meminfo:")) {
            start(ToolOutput.MEMINFO);
        } else if (line.endsWith(" gpu:")) {
            start(ToolOutput.GPUMEM);
        }
    }

    // 12 (name) (command) ------      12: name ------
    private void startShowmap(Words title) {
        long pid = title.number();
        if (pid == Tree.ABSENT) {
            report.lost("A SHOW MAP section names no process, and is left out.");
            return;
        }
        if (title.skip("(") || title.skip(":")) {
            String rest = title.rest();
            int end = rest.contains(") ") ? rest.indexOf(") ") : Math.max(rest.lastIndexOf(DASHES), 0);
            report.nameIfUnknown(pid, rest.substring(0, end).strip());
        }
        parser = new ShowmapParser(lines, ToolOutput.SHOWMAP.readingsIn(report), pid);
    }

    private void start(ToolOutput tool) {
        parser = tool.parser(lines, report);
    }

    private void endSection() {
        if (parser != null) {
            parser.finish();
        }
        parser = null;
        isInLog = false;
    }
}
