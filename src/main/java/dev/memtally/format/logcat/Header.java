package dev.memtally.format.logcat;

import dev.memtally.model.Moment.Clock;

/** What a log says of an entry besides its message. It is filled in again for each line. */
public final class Header {
    /** In place of a pid: the line continues an entry whose header came before the lines at hand. */
    private static final int EARLIER = -1;

    Tag tag = Tag.NONE;
    int pid;
    int tid;
    Clock clock = Clock.NONE;
    long nanos;
    String process = "";

    public Tag tag() {
        return tag;
    }

    /** 0 if the form has none. */
    public int pid() {
        return pid;
    }

    /** 0 if the form has none. */
    public int tid() {
        return tid;
    }

    public Clock clock() {
        return clock;
    }

    /** A date without a year is in {@link Years#AS_PARSED}. */
    public long nanos() {
        return nanos;
    }

    /** The name of the process, which only Android Studio gives; otherwise empty. */
    public String process() {
        return process;
    }

    public void copyFrom(Header other) {
        tag = other.tag;
        pid = other.pid;
        tid = other.tid;
        clock = other.clock;
        nanos = other.nanos;
        process = other.process;
    }

    /** Fills in what could not be known because the lines before were parsed apart from this one. */
    public void completeFrom(Header earlier) {
        if (pid == EARLIER) {
            copyFrom(earlier);
        } else if (tag == Tag.EARLIER) {
            tag = earlier.tag;
        }
    }

    /** Makes it the header of a bare line. */
    public void clear() {
        tag = Tag.NONE;
        pid = 0;
        tid = 0;
        clock = Clock.NONE;
        process = "";
    }

    /** Returns false if they are too large to be ids. */
    boolean setIds(long processId, long threadId) {
        pid = (int) processId;
        tid = (int) threadId;
        return (processId | threadId) >>> (Integer.SIZE - 1) == 0;
    }

    void leaveToEarlier() {
        tag = Tag.EARLIER;
        pid = EARLIER;
    }
}
