package dev.memtally.analysis.search;

import dev.memtally.analysis.Comparisons;
import dev.memtally.analysis.NodeNames;
import dev.memtally.analysis.Views;
import dev.memtally.model.Metric;
import dev.memtally.model.NodePath;
import dev.memtally.model.NodeRef;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.OptionalLong;
import java.util.PriorityQueue;
import java.util.stream.Stream;

/** One search through the trees of one view. */
final class ViewSearch {
    private static final Comparator<Hit> SMALLEST_FIRST =
            Comparator.comparingLong(Hit::bytes).thenComparing(Hit::node, Comparator.reverseOrder());

    private final Snapshot snapshot;
    private final View view;
    private final int maxListed;

    /** Whose trees cover the view's bytes once: the whole capture's own, if it has one, else the processes'. */
    private final List<Long> parts;

    private final Metric metric;
    private final PriorityQueue<Hit> largest = new PriorityQueue<>(SMALLEST_FIRST);
    private int count;

    ViewSearch(Snapshot snapshot, View view, int maxListed) {
        this.snapshot = snapshot;
        this.view = view;
        this.maxListed = maxListed;
        parts = Views.partsOf(snapshot, ProcessInfo.ALL, view);
        metric = bestMetric(
                parts.stream().flatMap(pid -> snapshot.tree(pid, view).stream()).toList());
    }

    ViewMatches find(Query query) {
        var sums = new HashMap<Long, LongSummaryStatistics>();
        for (long pid : snapshot.holders()) {
            snapshot.tree(pid, view).ifPresent(tree -> sums.put(pid, search(pid, tree, query)));
        }
        List<LongSummaryStatistics> found = parts.stream()
                .map(sums::get)
                .filter(sum -> sum != null && sum.getCount() > 0)
                .toList();
        boolean adds = !found.isEmpty()
                && (found.size() == 1 || view.addsAcrossProcesses(metric))
                && (view.addsUp(metric) || found.stream().allMatch(sum -> sum.getCount() == 1));
        OptionalLong total = adds
                ? OptionalLong.of(
                        found.stream().mapToLong(LongSummaryStatistics::getSum).sum())
                : OptionalLong.empty();
        return new ViewMatches(
                view,
                metric,
                count,
                total,
                largest.stream()
                        .sorted(SMALLEST_FIRST.reversed())
                        .map(this::match)
                        .toList());
    }

    /** Returns the figures of the matches that are not below another. */
    private LongSummaryStatistics search(long pid, Tree tree, Query query) {
        var topmost = new LongSummaryStatistics();
        Metric listed = listedMetric(tree);
        boolean[] isCounted = new boolean[tree.size()];
        for (int node = 1; node < tree.size(); node++) {
            isCounted[node] = isCounted[tree.parent(node)];
            if (query.matches(tree, node)) {
                keep(new Hit(pid, tree, node, tree.value(node, listed)));
                long bytes = tree.value(node, metric);
                if (!isCounted[node] && bytes != Tree.ABSENT) {
                    topmost.accept(bytes);
                    isCounted[node] = true;
                }
            }
        }
        return topmost;
    }

    private void keep(Hit hit) {
        count++;
        if (largest.size() < maxListed) {
            largest.add(hit);
        } else if (!largest.isEmpty() && hit.bytes > largest.element().bytes) {
            largest.remove();
            largest.add(hit);
        }
    }

    /** Of several processes, one that counts shared bytes once, if there is any. */
    private Metric bestMetric(List<Tree> trees) {
        List<Metric> main = trees.stream()
                .filter(tree -> !tree.metrics().isEmpty())
                .map(view::mainMetric)
                .toList();
        return Stream.concat(main.stream(), Comparisons.metrics(view).stream())
                .filter(each -> trees.size() > 1
                        && view.addsAcrossProcesses(each)
                        && trees.stream().anyMatch(tree -> tree.has(each)))
                .findFirst()
                .orElse(main.isEmpty() ? Metric.SIZE : main.get(0));
    }

    private ViewMatches.Match match(Hit hit) {
        NodePath path = hit.tree.path(hit.node);
        return new ViewMatches.Match(
                new NodeRef(hit.pid, view, path),
                NodeNames.of(view, path, hit.tree.labels()),
                listedMetric(hit.tree),
                hit.bytes);
    }

    private Metric listedMetric(Tree tree) {
        return tree.has(metric) ? metric : view.mainMetric(tree);
    }

    private record Hit(long pid, Tree tree, int node, long bytes) {}
}
