package dev.memtally.format.angle;

import dev.memtally.format.logcat.Header;
import dev.memtally.model.gpu.Callback;
import dev.memtally.model.gpu.Stats;

/** A line that matters, parsed. A {@link Chunk} fills in the same ones again and again. */
final class Message {
    enum Kind {
        ACQUIRE,
        RELEASE,
        FAILURE,
        OVERALL_STATS,
        TYPE_STATS,
        /** The text is the function's name. */
        CALL,
        /** It starts like a report, and does not go on like one. */
        DAMAGED,
        /** One of the rare lines that {@link Remarks} reads. The text is the whole message. */
        REMARK
    }

    final Header header = new Header();
    final Callback callback = new Callback();
    final Stats stats = new Stats();
    Kind kind = Kind.REMARK;
    String text = "";

    /** Whether the line starts with something that is no header of logcat's. */
    boolean followsUnknownText;

    /** From 0. */
    int lineInChunk;
}
