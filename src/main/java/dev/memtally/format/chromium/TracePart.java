package dev.memtally.format.chromium;

import dev.memtally.format.chromium.heap.HeapProfiles;
import dev.memtally.format.chromium.heap.StackSamples;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** What one piece of a trace holds, in the order of the file. */
public final class TracePart {
    /** Something unreadable, after that many of this part's dumps. The cause is empty if the message says it all. */
    record Loss(int dumpsBefore, long byteOffset, String message, String cause) {}

    public final List<ProcessDump> dumps = new ArrayList<>();
    final List<Loss> losses = new ArrayList<>();
    public final ProcessNames processes = new ProcessNames();

    // What can take effect only after the pieces before this one.
    public final List<Consumer<StackSamples>> samples = new ArrayList<>();
    public final List<Consumer<HeapProfiles>> heapNames = new ArrayList<>();

    public void lose(long byteOffset, String message) {
        lose(byteOffset, message, "");
    }

    public void lose(long byteOffset, String message, String cause) {
        losses.add(new Loss(dumps.size(), byteOffset, message, cause));
        samples.add(StackSamples::markLoss);
    }
}
