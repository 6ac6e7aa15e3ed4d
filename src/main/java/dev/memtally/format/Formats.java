package dev.memtally.format;

import dev.memtally.format.android.BugReportFormat;
import dev.memtally.format.android.ToolOutput;
import dev.memtally.format.android.memdump.MemreportFormat;
import dev.memtally.format.android.showmap.ShowmapCsvFormat;
import dev.memtally.format.android.showmap.ShowmapJsonFormat;
import dev.memtally.format.angle.BareLogFormat;
import dev.memtally.format.angle.LogcatFormat;
import dev.memtally.format.angle.StudioExportFormat;
import dev.memtally.format.chromium.json.BareHeapFormat;
import dev.memtally.format.chromium.json.JsonTraceFormat;
import dev.memtally.format.chromium.proto.PerfettoTraceFormat;
import dev.memtally.format.cobalt.CobaltFormat;
import dev.memtally.format.fuchsia.BucketFileFormat;
import dev.memtally.format.fuchsia.FuchsiaFormat;
import dev.memtally.format.logcat.BinaryLogcatFormat;
import dev.memtally.format.recording.MarksFormat;
import dev.memtally.format.unsupported.UnsupportedFormat;
import java.util.List;
import java.util.Optional;

/** Every format, in the order in which they are asked. Where joined files overlap, the earlier format is believed. */
public final class Formats {
    private Formats() {}

    public static final List<Format> ALL = List.of(
            // Binary, and what is refused by name
            new PerfettoTraceFormat(),
            new BinaryLogcatFormat(),
            new UnsupportedFormat(),

            // JSON
            new JsonTraceFormat(),
            new CobaltFormat(),
            new BareHeapFormat(),
            new FuchsiaFormat(),
            new BucketFileFormat(),
            new StudioExportFormat(),
            new ShowmapJsonFormat(),

            // Text with a clear mark
            new MarksFormat(),
            new BugReportFormat(),
            new ShowmapCsvFormat(),
            new MemreportFormat(),
            ToolOutput.SMAPS,
            ToolOutput.SHOWMAP,
            ToolOutput.MEMDUMP,
            ToolOutput.GPUMEM,
            ToolOutput.DMABUF_DUMP,
            ToolOutput.DMABUF_GRID,
            ToolOutput.BUFINFO,
            ToolOutput.MEMINFO,
            ToolOutput.PROCRANK,

            // Logs, whose reports may start anywhere
            new LogcatFormat(),
            new BareLogFormat());

    public static Optional<Format> recognise(Head head) {
        for (Format format : ALL) {
            if (format.recognises(head)) {
                return Optional.of(format);
            }
        }
        return Optional.empty();
    }
}
