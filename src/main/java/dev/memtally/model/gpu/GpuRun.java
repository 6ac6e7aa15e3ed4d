package dev.memtally.model.gpu;

import dev.memtally.model.NodePath;
import java.util.List;
import java.util.Map;

/**
 * One life of one pid, as far as the log goes.
 *
 * @param index its place in {@link GpuLog#runs}
 * @param hasCallbacks whether single objects were reported, rather than totals alone
 * @param terminated whether {@code eglTerminate} was traced with no acquisition after it
 * @param lateStart whether memory was allocated before the log began
 * @param linesLost whether ANGLE's running totals show that lines are missing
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
        boolean linesLost,
        long unmatchedReleases,
        long bytesAtEnd,
        int objectsAtEnd,
        int frames,
        List<FailedAllocation> failedAllocations,
        Map<NodePath, FrameSizes> sizesByFrame) {

    /** An allocation that failed {@code repeats} times in a row, at least once. */
    public record FailedAllocation(String type, long sizeBytes, long repeats, int position, long lineNumber) {}

    /** A bucket's size in bytes at each frame of the run. */
    public interface FrameSizes {
        int frames();

        long bytesAt(int frame);
    }
}
