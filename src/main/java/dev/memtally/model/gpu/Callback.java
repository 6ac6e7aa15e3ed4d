package dev.memtally.model.gpu;

/** What the driver reported of one piece of memory. Numbers are unsigned. A reader fills in the same one again and again. */
public final class Callback {
    public Acquired how = Acquired.ALLOCATED;
    public String type = "";
    public long sizeBytes;
    public long id;
    public long handle;

    /** ANGLE's running total for this type, acquired this way, after the event. */
    public long totalBytes;
}
