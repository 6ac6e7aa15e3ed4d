package dev.memtally.model;

import java.util.OptionalInt;

/**
 * Something that happened at one moment, to be marked on the timeline.
 *
 * @param logPosition how many events of the GPU log came before it, if it comes from that log
 */
public record Mark(Kind kind, Moment moment, OptionalInt logPosition, String text) {
    public enum Kind {
        PROCESS_START,
        PROCESS_END,
        FAILED_ALLOCATION,
        /** Data is missing here. */
        GAP,
        /** The source was lost and found again, with nothing missing. */
        RECONNECT
    }
}
