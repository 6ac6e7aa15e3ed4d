package dev.memtally.analysis.growth;

import dev.memtally.model.Metric;
import dev.memtally.model.NodeRef;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * A node that grows steadily.
 *
 * @param bytes how much it grew, without any jump
 * @param firstStep where on the {@link dev.memtally.model.Timeline} the growth starts
 * @param bytesPerSecond empty if the input has no times, or the rate is by the frame
 * @param rate such as {@code 4.0 MiB a snapshot (2.0 MiB/s)} or {@code 1.5 KiB a frame}
 * @param sentence all of it in words, with the node and the process
 * @param course where and how fast it grew, for a reader who has been told the node and the bytes
 * @param alsoSeenAt where other views show what seem to be the same bytes
 * @param mayBeUnreal whether the source may have failed to report releases, as the sentence then says
 */
public record Growth(
        NodeRef node,
        Metric metric,
        long bytes,
        int firstStep,
        int lastStep,
        OptionalDouble bytesPerSecond,
        String rate,
        String sentence,
        String course,
        List<NodeRef> alsoSeenAt,
        boolean mayBeUnreal) {

    static final Comparator<Growth> LARGEST_FIRST =
            Comparator.comparingLong(Growth::bytes).reversed();

    Growth alsoSeenAt(NodeRef other) {
        List<NodeRef> places =
                Stream.concat(alsoSeenAt.stream(), Stream.of(other)).toList();
        return new Growth(
                node, metric, bytes, firstStep, lastStep, bytesPerSecond, rate, sentence, course, places, mayBeUnreal);
    }
}
