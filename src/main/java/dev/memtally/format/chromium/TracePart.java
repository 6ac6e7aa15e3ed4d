package dev.memtally.format.chromium;

import java.util.ArrayList;
import java.util.List;

/** What one piece of a trace holds, in the order of the file. */
final class TracePart {
    /** Something unreadable, after that many of this part's dumps. */
    record Loss(int dumpsBefore, long byteOffset, String message) {}

    final List<ProcessDump> dumps = new ArrayList<>();
    final List<Loss> losses = new ArrayList<>();
    final ProcessNames processes = new ProcessNames();

    void lose(long byteOffset, String message) {
        losses.add(new Loss(dumps.size(), byteOffset, message));
    }
}
