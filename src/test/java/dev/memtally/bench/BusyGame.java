package dev.memtally.bench;

import java.math.BigDecimal;

/**
 * Writes a game's log a frame at a time, as adb sends it. Each frame keeps one more mebibyte, and the small objects
 * that come and go never add up to one, so the total on screen tells which frame the window has reached.
 */
final class BusyGame {
    static final int PID = 4321;
    static final int LINES_A_FRAME = 1000;
    static final int EVENTS_A_FRAME = LINES_A_FRAME - 1;
    static final long KEPT_BYTES_A_FRAME = 1 << 20;

    private static final int SMALL_BYTES = 96;
    private static final int SMALL_OBJECTS_HELD = 10_000;
    private static final int MICROS_A_LINE = 10;
    private static final long FIRST_KEPT_ID = 1L << 40;

    private final StringBuilder text = new StringBuilder();
    private long micros = 1_773_482_400_000_000L;
    private long frames;
    private long allocated;
    private long freed;

    String nextFrame() {
        text.setLength(0);
        frames++;
        report(" Allocate", KEPT_BYTES_A_FRAME, "Device Memory  ", FIRST_KEPT_ID + frames, frames * KEPT_BYTES_A_FRAME);
        for (int event = 1; event < EVENTS_A_FRAME; event++) {
            boolean frees = allocated - freed == SMALL_OBJECTS_HELD;
            long id = frees ? ++freed : ++allocated;
            report(
                    frees ? "     Free" : " Allocate",
                    SMALL_BYTES,
                    "Descriptor Pool",
                    id,
                    (allocated - freed) * SMALL_BYTES);
        }
        return startLine()
                .append("EVENT: eglSwapBuffers(dpy = 0x1, surface = 0x1)\n")
                .toString();
    }

    /** The device's time, as its shell prints it. */
    String clock() {
        return BigDecimal.valueOf(micros, 6).toPlainString();
    }

    /** {@link String#format} would cost more than all that is measured. */
    private void report(String event, long size, String type, long id, long total) {
        String hex = Long.toHexString(id);
        startLine().append("INFO: ").append(event).append(": size=").append(size);
        text.append("; type=").append(type).append("; heapIdx=0; id=").append(hex);
        text.append("; handle=").append(hex).append(": Total=").append(total).append('\n');
    }

    private StringBuilder startLine() {
        micros += MICROS_A_LINE;
        text.append("         ").append(micros).insert(text.length() - 6, '.');
        return text.append("  ").append(PID).append("  4348 I ANGLE   : ");
    }
}
