package dev.memtally.analysis.check;

/** A budget file is not as it should be. The caller knows the file's name, and adds it. */
public final class BudgetException extends Exception {
    private static final long serialVersionUID = 1L;

    private final int line;
    private final String reason;

    BudgetException(int line, String reason) {
        super("line " + line + ": " + reason);
        this.line = line;
        this.reason = reason;
    }

    /** Such as {@code line 3}. */
    public String place() {
        return "line " + line;
    }

    /** A clause with no full stop. */
    public String reason() {
        return reason;
    }
}
