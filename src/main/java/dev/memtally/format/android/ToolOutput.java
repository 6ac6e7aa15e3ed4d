package dev.memtally.format.android;

import dev.memtally.format.Format;
import dev.memtally.format.Head;
import dev.memtally.format.Input;
import dev.memtally.model.Capture;
import java.io.IOException;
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
        for (String line : head.lines()) {
            if (startsAt(line)) {
                return head.lines().stream()
                        .takeWhile(earlier -> !startsAt(earlier))
                        .allMatch(earlier -> startingAt(earlier) == null);
            }
        }
        return false;
    }

    @Override
    public Capture.Builder read(Input input) throws IOException {
        var lines = new ReportLines(input);
        var report = new Report(kind, input, lines::place);
        ToolOutput tool = this;
        ReportParser parser = parser(lines, report);
        for (String line = lines.next(); line != null; line = lines.next()) {
            ToolOutput starting = parser.accept(line) ? null : startingAt(line);
            if (starting != null && starting != tool) {
                parser.finish();
                tool = starting;
                parser = tool.parser(lines, report);
                parser.accept(line);
            }
        }
        parser.finish();
        return report.toCapture();
    }

    @Override
    public boolean joinsOtherKinds() {
        return true;
    }

    ReportParser parser(ReportLines lines, Report report) {
        Readings readings = report.readingsOf(this);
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

    private static @Nullable ToolOutput startingAt(String line) {
        for (ToolOutput tool : values()) {
            if (tool.startsAt(line)) {
                return tool;
            }
        }
        return null;
    }
}
