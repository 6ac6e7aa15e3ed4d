package dev.memtally.analysis.diff;

/** On which sides a node or a process is. */
public enum Presence {
    BOTH(""),
    NEW("new"),
    GONE("gone");

    private final String mark;

    Presence(String mark) {
        this.mark = mark;
    }

    /** {@code new}, {@code gone}, or empty. */
    public String mark() {
        return mark;
    }

    static Presence of(boolean isBefore, boolean isAfter) {
        return isBefore == isAfter ? BOTH : isAfter ? NEW : GONE;
    }
}
