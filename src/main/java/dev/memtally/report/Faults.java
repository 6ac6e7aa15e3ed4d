package dev.memtally.report;

import dev.memtally.model.Unit;
import java.util.Objects;
import java.util.stream.Stream;

/** Words for what no code was ready for: the heap running out, or a fault of our own. */
public final class Faults {
    private static final long GIB = 1L << 30;

    private Faults() {}

    /** A worker thread's failure comes wrapped, so the innermost cause is the one that counts. */
    public static String explain(Throwable fault) {
        Throwable cause = Stream.iterate(fault, Objects::nonNull, Throwable::getCause)
                .reduce((outer, inner) -> inner)
                .orElseThrow();
        if (cause instanceof OutOfMemoryError) {
            long heapBytes = Runtime.getRuntime().maxMemory();
            return "Out of memory: this needs more than the " + Unit.BYTES.format(heapBytes)
                    + " that Java was given. Raise that, for example with MEMTALLY_OPTS=-Xmx"
                    + (2 * heapBytes / GIB + 1) + "g.";
        }
        String place = Stream.of(cause.getStackTrace())
                .filter(frame -> frame.getClassName().startsWith("dev.memtally."))
                .findFirst()
                .map(frame -> " in " + frame.getFileName() + ", line " + frame.getLineNumber())
                .orElse("");
        return "Memtally has a fault" + place + " (" + cause + "). Please report it, with the input if you can.";
    }
}
