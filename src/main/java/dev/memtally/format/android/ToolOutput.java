package dev.memtally.format.android;

import dev.memtally.format.Format;
import dev.memtally.format.Head;
import dev.memtally.format.Input;
import dev.memtally.format.android.graphics.BufinfoParser;
import dev.memtally.format.android.graphics.DmabufDumpParser;
import dev.memtally.format.android.graphics.DmabufGridParser;
import dev.memtally.format.android.graphics.GpumemParser;
import dev.memtally.format.android.memdump.MemdumpParser;
import dev.memtally.format.android.meminfo.MeminfoParser;
import dev.memtally.format.android.reading.Readings;
import dev.memtally.format.android.reading.Report;
import dev.memtally.format.android.reading.ReportParser;
import dev.memtally.format.android.showmap.ShowmapParser;
import dev.memtally.format.android.smaps.SmapsParser;
import dev.memtally.format.android.text.ReportLines;
import dev.memtally.format.android.text.Words;
import dev.memtally.format.logcat.LogcatLines;
import dev.memtally.model.Capture;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The tools that print plain text. A file is of the kind that it starts with, and any other tool's output further down
 * is read too. Where two of them describe the same thing, the earlier in this list is believed.
 */
public enum ToolOutput implements Format {
    SMAPS("smaps"),
    SHOWMAP("showmap"),
    MEMDUMP("memdump"),
    GPUMEM("dumpsys gpu"),
    DMABUF_DUMP("dmabuf_dump"),
    DMABUF_GRID("dmabuf_dump"),
    BUFINFO("DMA-BUF bufinfo"),
    MEMINFO("dumpsys meminfo"),
    PROCRANK("procrank");

    private final String kind;

    ToolOutput(String kind) {
        this.kind = kind;
    }

    @Override
    public boolean recognises(Head head) {
        List<String> lines = head.lines();
        for (int index = 0; index < lines.size(); index++) {
            if (startsAt(lines.get(index))) {
                List<String> above = lines.subList(0, index);
                return above.stream().allMatch(line -> startingAt(line) == null) && !isQuotedInLog(above, head);
            }
        }
        return false;
    }

    @Override
    public Capture.Builder read(Input input) throws IOException {
        return Report.read(kind, input, (lines, report) -> new MixedOutputParser(lines, report, this));
    }

    @Override
    public boolean joinsOtherKinds() {
        return true;
    }

    Readings readingsIn(Report report) {
        return report.readingsOf(List.of(values()).indexOf(this));
    }

    ReportParser parser(ReportLines lines, Report report) {
        Readings readings = readingsIn(report);
        return switch (this) {
            case SMAPS -> new SmapsParser(lines, readings);
            case SHOWMAP -> new ShowmapParser(lines, readings, 0);
            case MEMDUMP -> new MemdumpParser(lines, readings);
            case GPUMEM -> new GpumemParser(lines, readings);
            case DMABUF_DUMP -> new DmabufDumpParser(lines, readings);
            case DMABUF_GRID -> new DmabufGridParser(lines, readings);
            case BUFINFO -> new BufinfoParser(lines, readings);
            case MEMINFO -> new MeminfoParser(lines, readings);
            case PROCRANK -> new ProcrankParser(lines, readings);
        };
    }

    private boolean startsAt(String written) {
        String line = Words.withPlainSpaces(written);
        return switch (this) {
            case SMAPS -> SmapsParser.startsAt(line);
            case SHOWMAP -> ShowmapParser.startsAt(line);
            case MEMDUMP -> MemdumpParser.startsAt(line);
            case GPUMEM -> GpumemParser.startsAt(line);
            case DMABUF_DUMP -> DmabufDumpParser.startsAt(line);
            case DMABUF_GRID -> DmabufGridParser.startsAt(line);
            case BUFINFO -> BufinfoParser.startsAt(line);
            case MEMINFO -> MeminfoParser.startsAt(line);
            case PROCRANK -> ProcrankParser.startsAt(line);
        };
    }

    /** A table under log entries is the file's point only if the log is known to have no reports of its own. */
    private static boolean isQuotedInLog(List<String> above, Head head) {
        return !above.isEmpty()
                && (!head.isWhole() || MixedOutputParser.hasAngleReport(head.text()))
                && LogcatLines.isLogcat(String.join("\n", above).getBytes(StandardCharsets.UTF_8));
    }

    static @Nullable ToolOutput startingAt(String line) {
        for (ToolOutput tool : values()) {
            if (tool.startsAt(line)) {
                return tool;
            }
        }
        return null;
    }
}
