package dev.memtally.format.android.reading;

/** Reads a stretch of one tool's output, line by line. */
public interface ReportParser {
    /** Returns false for a line that means nothing to this tool: a prompt, a remark, or the start of another's output. */
    boolean accept(String line);

    /** Closes what is still open, after the last line. */
    void finish();
}
