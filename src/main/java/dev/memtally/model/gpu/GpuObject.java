package dev.memtally.model.gpu;

import dev.memtally.model.Moment;
import dev.memtally.model.NodePath;

/**
 * A piece of GPU memory that a run acquired.
 *
 * @param id the driver's id of the memory, unsigned
 * @param bucket where it counts in the GPU view, such as {@code allocated/Device Memory}
 * @param call the GL or EGL function during which it came; empty if calls were not traced
 * @param position the position of the log just after its acquisition
 */
public record GpuObject(
        long id,
        NodePath bucket,
        long sizeBytes,
        String call,
        int frame,
        Moment moment,
        int position,
        long lineNumber) {

    /** The id as ANGLE prints it. */
    public String hexId() {
        return Long.toHexString(id);
    }
}
