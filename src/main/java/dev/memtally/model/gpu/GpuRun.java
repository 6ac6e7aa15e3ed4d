package dev.memtally.model.gpu;

import dev.memtally.model.NodePath;
import dev.memtally.model.ProcessInfo;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * One life of one pid, as far as the log goes.
 *
 * @param index its place in {@link GpuLog#runs}
 * @param startPosition just before its first event
 * @param endPosition just after its latest event
 * @param hasCallbacks whether single objects were reported, rather than totals alone
 * @param terminated whether {@code eglTerminate} was traced with no acquisition after it
 * @param lateStart whether memory was allocated before the log began
 * @param firstGapLine the first line before which others are known to be missing; 0 if there is none
 * @param sizesByFrame for each bucket, such as {@code allocated/Pipeline}, its size at every frame
 */
public record GpuRun(
        int index,
        long pid,
        String name,
        int startPosition,
        int endPosition,
        boolean ended,
        boolean hasCallbacks,
        boolean terminated,
        boolean lateStart,
        long firstGapLine,
        long unmatchedReleases,
        long bytesAtEnd,
        int objectsAtEnd,
        int frames,
        List<FailedAllocation> failedAllocations,
        Map<NodePath, FrameSizes> sizesByFrame,
        Set<Quirk> quirks) {

    public ProcessInfo process() {
        return ProcessInfo.named(pid, name);
    }

    /** Whether ANGLE's running totals show that lines are missing. */
    public boolean linesLost() {
        return firstGapLine > 0;
    }

    /** Whether the log lacks some of the run's allocations or releases. */
    public boolean isPartial() {
        return lateStart || linesLost() || unmatchedReleases > 0;
    }

    /** Whether neither the log nor ANGLE's totals can give the exact size. */
    public boolean isSizeEstimated() {
        return isPartial() && quirks.contains(Quirk.WRONG_TOTALS);
    }

    /** Something odd about ANGLE's own figures. */
    public enum Quirk {
        /** At least one of ANGLE's totals is wrong, so that bucket's size comes from the ledger alone. */
        WRONG_TOTALS,
        /** The driver reports releases with another size than was acquired, usually 0. */
        WRONG_RELEASE_SIZES,
        /** A peak fell: there is a new Vulkan device, or another process took the pid unannounced. */
        MAX_FELL
    }

    /**
     * An allocation that failed {@code repeats} times in a row, at least once.
     *
     * @param call the GL or EGL function during which it failed; empty if calls were not traced
     * @param trackerNotes what ANGLE's own tracker said then, such as {@code TextureImage: 8.6 MiB in 2 allocations}.
     *     It counts by purpose, inside the driver's blocks, so its figures are no part of any total.
     */
    public record FailedAllocation(
            String type,
            long sizeBytes,
            long repeats,
            int position,
            long lineNumber,
            String call,
            List<String> trackerNotes) {}

    /** A bucket's size in bytes at each frame of the run. */
    public interface FrameSizes {
        int frames();

        long bytesAt(int frame);
    }
}
