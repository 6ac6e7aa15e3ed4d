package dev.memtally.analysis.diff;

import dev.memtally.model.NodePath;
import dev.memtally.model.NodeRef;
import dev.memtally.model.Unit;

/**
 * One line of the ranked list.
 *
 * @param path in the process's {@link SignedTree}, so with stars for what was folded
 * @param name the path as people read it; empty for a whole process
 * @param node where it really is: on the new side, or if it is gone on the old
 * @param before the whole node's figure, or {@link Tree#ABSENT}; likewise {@code after}
 * @param bytes the change that this line explains
 * @param isRest whether other lines name nodes below this one, and their changes are left out of {@code bytes}
 */
public record Change(
        ProcessPair process,
        NodePath path,
        String name,
        NodeRef node,
        long before,
        long after,
        long bytes,
        Presence presence,
        boolean isRest) {

    /** {@code v8/main/heap}, {@code the rest of v8} or {@code the whole process}. */
    public String label() {
        if (path.isRoot()) {
            return isRest ? "other small changes" : process.equals(ProcessPair.ALL) ? "the total" : "the whole process";
        }
        return isRest ? "the rest of " + name : name;
    }

    /** {@code +28.0 MiB v8/main/heap in Renderer 6030 (4.0 MiB → 32.0 MiB)}. */
    public String sentence() {
        String place = process.equals(ProcessPair.ALL)
                ? label()
                : path.isRoot() && !isRest ? process.title() : label() + " in " + process.title();
        String figures = presence == Presence.BOTH
                ? Unit.BYTES.format(before) + " → " + Unit.BYTES.format(after)
                : presence.mark();
        return Unit.BYTES.formatChange(bytes) + " " + place + (isRest ? "" : " (" + figures + ")");
    }
}
