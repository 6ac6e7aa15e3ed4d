package dev.memtally.format.angle;

import dev.memtally.format.Format;
import dev.memtally.format.Head;
import dev.memtally.format.Input;
import dev.memtally.format.InputException;
import dev.memtally.model.Capture;
import java.io.IOException;

/**
 * A program's output, in which ANGLE's first report may be far from the start. So this is the last format asked: it
 * takes any text, and knows only after reading it all whether it was right to.
 */
public final class BareLogFormat implements Format {
    /** Random bytes have one control character in ten. Text has a stray one at most. */
    private static final int BYTES_PER_CONTROL = 50;

    @Override
    public boolean recognises(Head head) {
        int controls = 0;
        for (byte each : head.bytes()) {
            controls += each >= 0 && each < ' ' && each != '\033' && (each < '\b' || each > '\r') ? 1 : 0;
        }
        return controls <= head.bytes().length / BYTES_PER_CONTROL;
    }

    @Override
    public Capture.Builder read(Input input) throws IOException {
        AngleLogReader reader = AngleLogReader.readAll(input);
        if (!reader.hasSeenLogcatOrAngle()) {
            throw InputException.unrecognised(input.source().name());
        }
        return reader.capture();
    }

    @Override
    public boolean joinsOtherKinds() {
        return true;
    }
}
