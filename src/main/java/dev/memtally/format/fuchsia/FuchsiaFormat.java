package dev.memtally.format.fuchsia;

import dev.memtally.format.Format;
import dev.memtally.format.Head;
import dev.memtally.format.Input;
import dev.memtally.model.Capture;
import java.io.IOException;

/** The JSON of {@code ffx profile memory} and {@code mem --print}: one capture, or a series with one a line. */
public final class FuchsiaFormat implements Format {
    @Override
    public boolean recognises(Head head) {
        return head.hasJsonKey("Capture", "Buckets", "CompleteDigest", "Kernel", "Processes", "VmoNames", "Vmos");
    }

    @Override
    public Capture.Builder read(Input input) throws IOException {
        return new SeriesReader(input).read();
    }
}
