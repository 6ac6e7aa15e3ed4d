package dev.memtally.analysis.series;

import dev.memtally.model.Unit;
import java.util.List;
import java.util.stream.LongStream;

/** An axis from zero bytes up, with ticks at round numbers of a binary unit. */
public record ByteAxis(long topBytes, long tickBytes) {
    private static final int[] ROUND_NUMBERS = {1, 2, 5, 10, 20, 50, 100, 200, 512};

    /** The finest axis that reaches the peak in at most that many intervals. */
    public static ByteAxis upTo(long peakBytes, int maxIntervals) {
        for (long unit = 1; ; unit *= 1024) {
            for (int round : ROUND_NUMBERS) {
                long tick = unit * round;
                long intervals = Math.max(1, (peakBytes + tick - 1) / tick);
                if (intervals <= Math.max(1, maxIntervals)) {
                    return new ByteAxis(intervals * tick, tick);
                }
            }
        }
    }

    /** Positions are bytes. */
    public List<Tick> ticks() {
        return LongStream.rangeClosed(0, topBytes / tickBytes)
                .map(index -> index * tickBytes)
                .mapToObj(bytes -> new Tick(
                        (double) bytes,
                        bytes == 0 ? "0" : Unit.BYTES.format(bytes).replace(".0 ", " ")))
                .toList();
    }
}
