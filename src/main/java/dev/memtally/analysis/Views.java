package dev.memtally.analysis;

import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.NodeRef;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import dev.memtally.model.View;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The trees that people are shown. For one process that is its own tree. For {@link ProcessInfo#ALL} it is the whole
 * capture's tree if the input has one, else the processes' trees merged, in the metrics that may be summed.
 */
public final class Views {
    private Views() {}

    /** The views for which {@link #tree} has an answer. */
    public static Set<View> available(Snapshot snapshot, long pid) {
        Set<View> views = EnumSet.noneOf(View.class);
        for (long holder : pid == ProcessInfo.ALL ? snapshot.holders() : Set.of(pid)) {
            views.addAll(snapshot.trees(holder).keySet());
        }
        return views;
    }

    /** The view that says most about who holds the memory. */
    public static Optional<View> main(Snapshot snapshot, long pid) {
        Set<View> available = available(snapshot, pid);
        return Stream.of(View.ALLOCATORS, View.BUCKETS, View.VMOS, View.GPU, View.MAPPINGS, View.HEAP, View.DMABUF)
                .filter(available::contains)
                .findFirst()
                .or(() -> available.stream().findFirst());
    }

    /** A view's tree, with what each node has beyond its children as a row. Its cost is linear in the nodes. */
    public static Optional<Tree> tree(Capture capture, Snapshot snapshot, long pid, View view) {
        List<Long> parts = partsOf(snapshot, pid, view);
        if (parts.isEmpty()) {
            return Optional.empty();
        }
        if (parts.size() > 1 && isListedByProcess(snapshot, parts, view)) {
            return Optional.of(byProcess(capture, snapshot, parts, view));
        }
        Tree tree = parts.size() == 1 ? snapshot.tree(parts.get(0), view).orElseThrow() : merged(snapshot, parts, view);
        return Optional.of(Trees.withRemainders(tree, view));
    }

    /** A figure of {@link #tree} without building it, or {@link Tree#ABSENT}. Added rows have none. */
    public static long value(Snapshot snapshot, NodeRef node, Metric metric) {
        List<Long> parts = partsOf(snapshot, node.pid(), node.view());
        if (parts.size() > 1 && !node.view().addsAcrossProcesses(metric)) {
            return Tree.ABSENT;
        }
        return parts.stream()
                .mapToLong(part -> snapshot.value(new NodeRef(part, node.view(), node.path()), metric))
                .filter(value -> value != Tree.ABSENT)
                .reduce(Long::sum)
                .orElse(Tree.ABSENT);
    }

    /** Whose trees make up that of a pid: its own, or for the whole capture perhaps those of the processes. */
    public static List<Long> partsOf(Snapshot snapshot, long pid, View view) {
        Optional<Tree> own = snapshot.tree(pid, view);
        if (pid == ProcessInfo.ALL && own.filter(tree -> tree.size() > 1).isEmpty()) {
            List<Long> processes = snapshot.pids().stream()
                    .filter(each -> snapshot.tree(each, view).isPresent())
                    .toList();
            if (!processes.isEmpty()) {
                return processes;
            }
        }
        return own.isPresent() ? List.of(pid) : List.of();
    }

    /** Merging is no use where trees are bare totals, and wrong where none of their figures may be summed. */
    private static boolean isListedByProcess(Snapshot snapshot, List<Long> pids, View view) {
        List<Tree> trees =
                pids.stream().map(pid -> snapshot.tree(pid, view).orElseThrow()).toList();
        return trees.stream().allMatch(tree -> tree.size() == 1)
                || trees.stream().allMatch(tree -> summable(tree, view).isEmpty());
    }

    private static Tree byProcess(Capture capture, Snapshot snapshot, List<Long> pids, View view) {
        var list = TreeBuilder.derived();
        for (long pid : pids) {
            Tree tree = snapshot.tree(pid, view).orElseThrow();
            list.graft(list.child(Tree.ROOT, capture.process(pid).titleWithPid()), tree, tree.metrics(), tree.labels());
            summable(tree, view).forEach(metric -> list.add(Tree.ROOT, metric, tree.value(Tree.ROOT, metric)));
        }
        snapshot.tree(ProcessInfo.ALL, view)
                .ifPresent(whole ->
                        whole.metrics().forEach(metric -> list.set(Tree.ROOT, metric, whole.value(Tree.ROOT, metric))));
        return list.build();
    }

    private static Tree merged(Snapshot snapshot, List<Long> pids, View view) {
        var sum = TreeBuilder.derived();
        for (long pid : pids) {
            Tree tree = snapshot.tree(pid, view).orElseThrow();
            // By label, since an address means different code in each process.
            sum.graft(Tree.ROOT, tree, summable(tree, view), tree.labels());
        }
        return sum.build();
    }

    private static List<Metric> summable(Tree tree, View view) {
        return tree.metrics().stream().filter(view::addsAcrossProcesses).toList();
    }
}
