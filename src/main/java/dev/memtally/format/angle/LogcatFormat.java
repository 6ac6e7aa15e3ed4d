package dev.memtally.format.angle;

import dev.memtally.format.Format;
import dev.memtally.format.Head;
import dev.memtally.format.Input;
import dev.memtally.format.logcat.LogcatLines;
import dev.memtally.model.Capture;
import java.io.IOException;

/** A logcat saved as text, in any form. One without ANGLE's reports opens too, with advice on how to get them. */
public final class LogcatFormat implements Format {
    @Override
    public boolean recognises(Head head) {
        return LogcatLines.isLogcat(head.bytes());
    }

    @Override
    public Capture.Builder read(Input input) throws IOException {
        return AngleLogReader.readAll(input).capture();
    }

    @Override
    public boolean joinsOtherKinds() {
        return true;
    }
}
