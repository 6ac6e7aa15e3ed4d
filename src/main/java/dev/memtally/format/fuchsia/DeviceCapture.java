package dev.memtally.format.fuchsia;

import com.carrotsearch.hppc.LongArrayList;
import dev.memtally.model.Moment;
import dev.memtally.model.ProcessInfo;
import java.util.List;

/**
 * What a device said at one moment, whichever form it came in.
 *
 * @param orphanedBytes memory in VMOs that the capture does not list, since no process was seen to hold them
 * @param statedBuckets the buckets that ffx has already filled, in a digest
 * @param statedUndigestedBytes what ffx left out of those; {@code Tree.ABSENT} if it does not say
 */
record DeviceCapture(
        Moment moment,
        KernelStats kernel,
        List<HeldKoids> processes,
        VmoTable vmos,
        long orphanedBytes,
        List<BucketDefinition> definitions,
        List<StatedBucket> statedBuckets,
        long statedUndigestedBytes) {

    /** A process, and the VMOs that it maps or has a handle to. */
    record HeldKoids(ProcessInfo process, LongArrayList vmoKoids) {}

    record StatedBucket(String name, long sizeBytes, LongArrayList vmoKoids) {}
}
