package dev.memtally.model.gpu;

/** What an event can do to a node of a run's {@link Totals}. Each comes with a number of bytes, which some ignore. */
enum Change {
    /** The node is used for the first time. For a root, the run starts. */
    OPEN,
    /** The run turns out to report single objects. */
    COUNT_OBJECTS,
    ADD_OBJECT,
    REMOVE_OBJECT,
    /** ANGLE's total says that the size is other than the objects suggest. */
    RESIZE,
    /** ANGLE states the node's peak; 0 withdraws the statement. */
    STATE_PEAK,
    /** An imported object is counted by another run too, so the whole capture leaves it out here. */
    ADD_DUPLICATE,
    REMOVE_DUPLICATE,
    END;

    static final int CODE_BITS = 4;

    private static final Change[] BY_CODE = values();

    /** From the lowest {@link #CODE_BITS} of a number. */
    static Change ofCode(long bits) {
        return BY_CODE[(int) bits & ((1 << CODE_BITS) - 1)];
    }

    @SuppressWarnings("EnumOrdinal") // Codes are never stored, so the constants may still be reordered.
    int code() {
        return ordinal();
    }
}
