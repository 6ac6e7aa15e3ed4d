package dev.memtally.live.follow;

import dev.memtally.format.Format;
import dev.memtally.format.Formats;
import dev.memtally.format.Head;
import dev.memtally.format.InputException;
import dev.memtally.format.Part;
import dev.memtally.format.Source;
import dev.memtally.format.Unwrapping;
import dev.memtally.format.angle.BareLogFormat;
import dev.memtally.format.angle.LogcatFormat;
import java.io.ByteArrayInputStream;
import java.io.IOException;

/** Tells a log, which is read as it grows, from an input that is read when it is whole. */
final class Logs {
    private Logs() {}

    /** Whether these first bytes, up to {@link Head#SIZE} of them, show that an input is a log. */
    static boolean startWith(byte[] start) throws IOException {
        byte[] text = Unwrapping.inUtf8(new ByteArrayInputStream(start)).readAllBytes();
        Format format = Formats.recognise(new Head(text)).orElse(null);
        // Any text may turn out to be a program's output. A report would have been recognised by now.
        return format instanceof LogcatFormat
                || (format instanceof BareLogFormat && (start.length >= Head.SIZE || isReadable(text)));
    }

    private static boolean isReadable(byte[] text) {
        try {
            Part.read(Source.of("log", text));
            return true;
        } catch (InputException notYet) {
            return false;
        }
    }
}
