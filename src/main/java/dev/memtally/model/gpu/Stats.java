package dev.memtally.model.gpu;

/** The figures on a line of a stats block. They are unsigned. A reader fills in the same one again and again. */
public final class Stats {
    /** Unused on the line of overall totals. */
    public String type = "";

    public long allocatedBytes;
    public long allocatedMaxBytes;
    public long importedBytes;
    public long importedMaxBytes;
}
