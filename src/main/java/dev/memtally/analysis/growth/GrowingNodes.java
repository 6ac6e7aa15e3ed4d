package dev.memtally.analysis.growth;

import dev.memtally.model.Metric;
import dev.memtally.model.NodePath;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Finds the nodes of one series that grow steadily, no one of them below another. It visits only the nodes that end
 * large enough to have grown, and reads the middle of the series only for those that end larger than they began.
 */
final class GrowingNodes {
    /** A node stands for an ancestor's growth if it carries this much of it. */
    static final double CARRIED = 0.8;

    private static final long MIN_CARRIER_BYTES = (long) (CARRIED * Trend.MIN_BYTES);

    /** More growing children than this are one leak that is spread over them. */
    private static final int MAX_SIBLINGS = 5;

    private final Predicate<NodeTrack> isRecordingCost;

    GrowingNodes(Predicate<NodeTrack> isRecordingCost) {
        this.isRecordingCost = isRecordingCost;
    }

    /** Judged at one level of detail, and then measured over all snapshots where the growth holds through them. */
    List<NodeTrack> in(ViewSeries series) {
        ViewSeries judged = series.atOneDetail();
        return below(NodeTrack.of(judged, NodePath.ROOT)).stream()
                // A higher level of detail reports more in all.
                .filter(track -> !(track.isRoot() && judged.mixesDetail()))
                .map(track -> {
                    NodeTrack throughout = NodeTrack.of(series, track.node().path());
                    return throughout.steadyRise() > track.steadyRise() ? throughout : track;
                })
                .toList();
    }

    /** A parent that falls or jumps may still hide a leak, so the children are visited whatever it does. */
    private List<NodeTrack> below(NodeTrack track) {
        var named = new ArrayList<NodeTrack>();
        for (NodeTrack child : track.childrenOfAtLeast(Trend.MIN_BYTES)) {
            named.addAll(below(child));
        }
        if (track.change(track.series().metric()) < Trend.MIN_BYTES || isExplainedBy(track, named)) {
            return named;
        }
        long rise = track.steadyRise();
        if (rise < Trend.MIN_BYTES || isOnlyLessShared(track, rise)) {
            return named;
        }
        NodeTrack carrier = deepestCarrier(track, rise);
        // What is excused as the cost of recording must not take a leak below it along.
        return isRecordingCost.test(carrier) && !named.stream().allMatch(isRecordingCost) ? named : List.of(carrier);
    }

    private static boolean isExplainedBy(NodeTrack track, List<NodeTrack> named) {
        if (named.isEmpty() || track.isRoot()) {
            return !named.isEmpty();
        }
        long carried = named.stream().mapToLong(NodeTrack::steadyRise).sum();
        return named.stream().filter(part -> part.isChildOf(track)).count() <= MAX_SIBLINGS
                && carried >= CARRIED * (carried + track.steadyRiseWithout(named));
    }

    /** A share of shared memory rises as the other sharers end, though nothing was allocated. */
    private static boolean isOnlyLessShared(NodeTrack track, long rise) {
        ViewSeries series = track.series();
        Metric full = switch (series.metric()) {
            case PSS -> Metric.RESIDENT;
            case PSS_POPULATED -> Metric.RESIDENT_POPULATED;
            default -> series.metric();
        };
        return series.trees().stream().allMatch(tree -> tree.has(full)) && track.change(full) < rise / 2;
    }

    private static NodeTrack deepestCarrier(NodeTrack track, long rise) {
        for (NodeTrack child : track.childrenOfAtLeast(MIN_CARRIER_BYTES)) {
            if (child.steadyRise() >= CARRIED * rise) {
                return deepestCarrier(child, rise);
            }
        }
        return track;
    }
}
