package dev.memtally.ui.state;

import dev.memtally.analysis.Views;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.NodePath;
import dev.memtally.model.NodeRef;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.View;
import dev.memtally.report.Subject;
import java.util.List;
import java.util.Optional;

/**
 * Where the user is in a capture. It may name what a snapshot lacks, so that it survives a step in time.
 *
 * @param step a step of the capture's timeline
 * @param isBottomUp whether the view's tree is inverted, in which case the path is one of the inverted tree
 * @param metric the user's choice; without one, or where the tree lacks it, the view's main metric is shown
 */
public record Selection(
        Page page, long pid, int step, View view, boolean isBottomUp, Optional<Metric> metric, NodePath path) {

    /** At the end, unless the input was cut off in its last snapshot: that would read as a sudden fall. */
    static Selection opening(Capture capture) {
        int last = Math.max(0, capture.timeline().size() - 1);
        var atEnd =
                new Selection(Page.OVERVIEW, ProcessInfo.ALL, last, View.OS, false, Optional.empty(), NodePath.ROOT);
        Optional<Subject> whole = Subject.last(capture, ProcessInfo.ALL, any -> true);
        if (whole.isEmpty()) {
            return atEnd;
        }
        Snapshot snapshot = whole.get().snapshot();
        View view = Views.main(snapshot, ProcessInfo.ALL).orElse(View.OS);
        List<ProcessInfo> processes = capture.processes();
        boolean isOneProcess = processes.size() == 1
                && snapshot.tree(processes.get(0).pid(), view).isPresent();
        return atEnd.withView(view, false)
                .withPage(Page.OVERVIEW)
                .withPid(isOneProcess ? processes.get(0).pid() : ProcessInfo.ALL)
                .withStep(capture.gpuLog().isPresent() ? last : whole.get().step());
    }

    public NodeRef node() {
        return new NodeRef(pid, view, path);
    }

    public Selection withPage(Page other) {
        return new Selection(other, pid, step, view, isBottomUp, metric, path);
    }

    public Selection withPid(long other) {
        return new Selection(page, other, step, view, isBottomUp, metric, path);
    }

    public Selection withStep(int other) {
        return new Selection(page, pid, other, view, isBottomUp, metric, path);
    }

    /** A path means nothing in another view or direction, so it is kept only if both stay. */
    public Selection withView(View other, boolean bottomUp) {
        boolean isSameTree = other == view && bottomUp == isBottomUp;
        return new Selection(Page.VIEW, pid, step, other, bottomUp, metric, isSameTree ? path : NodePath.ROOT);
    }

    public Selection withMetric(Metric other) {
        return new Selection(page, pid, step, view, isBottomUp, Optional.of(other), path);
    }

    public Selection withPath(NodePath other) {
        return new Selection(page, pid, step, view, isBottomUp, metric, other);
    }

    public Selection withNode(NodeRef node) {
        return withView(node.view(), false).withPid(node.pid()).withPath(node.path());
    }
}
