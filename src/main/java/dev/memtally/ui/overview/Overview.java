package dev.memtally.ui.overview;

import dev.memtally.analysis.Measure;
import dev.memtally.analysis.Usage;
import dev.memtally.analysis.Views;
import dev.memtally.model.Metric;
import dev.memtally.model.NodePath;
import dev.memtally.model.NodeRef;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.Unit;
import dev.memtally.model.View;
import dev.memtally.ui.state.Shown;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The headline figures and the top consumers of the selected process, or of all of them. */
record Overview(List<Tile> tiles, List<Ranking> rankings) {
    private static final int MAX_TILES = 4;
    private static final int MAX_RANKINGS = 4;
    private static final double DOMINANT_SHARE = 0.8;
    private static final List<View> BY_INTEREST = List.of(
            View.GPU,
            View.ALLOCATORS,
            View.BUCKETS,
            View.VMOS,
            View.HEAP_TYPES,
            View.MAPPINGS,
            View.HEAP,
            View.GRAPHICS,
            View.DMABUF);

    /** The change is since the baseline, or {@link Tree#ABSENT}. */
    record Tile(String name, long bytes, long change, String explanation) {
        boolean readsLike(Tile other) {
            return Unit.BYTES.format(bytes).equals(Unit.BYTES.format(other.bytes));
        }
    }

    record Ranking(String title, List<Consumer> consumers) {}

    /** The fraction is of the largest in its ranking. */
    record Consumer(NodeRef node, String name, long bytes, double fraction) {}

    static Overview of(Shown shown, int consumersEach) {
        Set<View> available = Views.available(shown.snapshot(), shown.pid());
        var tiles = new ArrayList<>(usageTiles(shown));
        var rankings = new ArrayList<Ranking>();
        for (View view : BY_INTEREST) {
            if (available.contains(view) && rankings.size() < MAX_RANKINGS) {
                Optional<Tree> tree = view == shown.view() && !shown.isBottomUp()
                        ? shown.tree()
                        : Views.tree(shown.capture(), shown.snapshot(), shown.pid(), view);
                tree.filter(found -> found.size() > 1).ifPresent(found -> {
                    rankings.add(rankingOf(shown.pid(), view, found, view.mainMetric(found), consumersEach));
                    totalOf(shown, view, found)
                            .filter(total -> tiles.stream().noneMatch(total::readsLike))
                            .ifPresent(tiles::add);
                });
            }
        }
        rankings.removeIf(ranking -> ranking.consumers.isEmpty());
        if (rankings.isEmpty()) {
            rankings.addAll(processRankings(shown, consumersEach));
        }
        return new Overview(tiles.stream().limit(MAX_TILES).toList(), rankings);
    }

    /** The size by the best measure, and then the private and shared parts. */
    private static List<Tile> usageTiles(Shown shown) {
        Optional<Usage> found = usageOf(shown.snapshot(), shown.pid());
        if (found.isEmpty()) {
            return List.of();
        }
        Measure measure = found.get().measure();
        long bytes = found.get().bytes();
        long change = tileOf(shown, measure.view(), measure.metric(), "", "")
                .filter(ofTree -> ofTree.bytes == bytes)
                .map(Tile::change)
                .orElse(Tree.ABSENT);
        Stream<Metric> parts = found.get().split().isEmpty()
                ? Stream.of(Metric.PRIVATE, Metric.PRIVATE_FOOTPRINT)
                : found.get().split().stream().map(Usage.Share::metric);
        return Stream.concat(
                        Stream.of(new Tile(
                                measure.label(), bytes, change, measure.metric().explanation())),
                        parts.filter(part -> part != measure.metric())
                                .flatMap(part ->
                                        tileOf(shown, measure.view(), part, part.label(), part.explanation()).stream()))
                .toList();
    }

    private static Optional<Usage> usageOf(Snapshot snapshot, long pid) {
        return pid == ProcessInfo.ALL
                ? Usage.ofAll(snapshot)
                : Usage.ofProcesses(snapshot).stream()
                        .filter(usage -> usage.pid() == pid)
                        .findFirst();
    }

    private static Optional<Tile> totalOf(Shown shown, View view, Tree tree) {
        String name = view == View.HEAP_TYPES ? View.HEAP.label() : view == View.BUCKETS ? "RAM" : view.label();
        return tileOf(shown, view, view.mainMetric(tree), name, view.explanation());
    }

    private static Optional<Tile> tileOf(Shown shown, View view, Metric metric, String name, String explanation) {
        var root = new NodeRef(shown.pid(), view, NodePath.ROOT);
        long now = Views.value(shown.snapshot(), root, metric);
        long before = shown.isChangeTelling(view) ? Views.value(shown.baseline(), root, metric) : Tree.ABSENT;
        return now == Tree.ABSENT || metric.unit() != Unit.BYTES
                ? Optional.empty()
                : Optional.of(new Tile(name, now, before == Tree.ABSENT ? before : now - before, explanation));
    }

    /** Where nothing breaks the processes down, they are the consumers, in the measures that their list is not by. */
    private static List<Ranking> processRankings(Shown shown, int count) {
        return Views.tree(shown.capture(), shown.snapshot(), shown.pid(), View.OS).stream()
                .filter(list -> list.size() > 1)
                .flatMap(list -> Stream.of(Metric.PSS, Metric.PRIVATE)
                        .filter(metric -> list.has(metric) && metric != View.OS.mainMetric(list))
                        .map(metric -> rankingOf(shown.pid(), View.OS, list, metric, count)))
                .toList();
    }

    private static Ranking rankingOf(long pid, View view, Tree tree, Metric metric, int count) {
        List<Integer> largest = largestOf(view, tree, metric, count);
        List<Consumer> consumers = largest.stream()
                .map(node -> new Consumer(
                        new NodeRef(pid, view, tree.path(node)),
                        tree.parent(node) == Tree.ROOT
                                ? tree.label(node)
                                : tree.label(node) + " · " + tree.label(tree.parent(node)),
                        tree.value(node, metric),
                        (double) tree.value(node, metric) / tree.value(largest.get(0), metric)))
                .toList();
        String subject = switch (view) {
            case GPU -> "GPU by type";
            case OS -> "Top processes";
            default -> "Top " + view.label();
        };
        return new Ranking(subject + " · " + view.labelOf(metric), consumers);
    }

    /** A node that is nearly the whole tree says nothing, so its children stand in for it. */
    private static List<Integer> largestOf(View view, Tree tree, Metric metric, int count) {
        // In these views the first level only says whose the things below it are.
        boolean opensFirstLevel = view == View.GPU || view == View.HEAP_TYPES || view == View.HEAP;
        double dominant = DOMINANT_SHARE * tree.valueOrZero(Tree.ROOT, metric);
        var pending = new ArrayDeque<>(List.of(Tree.ROOT));
        var largest = new ArrayList<Integer>();
        while (!pending.isEmpty()) {
            int parent = pending.remove();
            for (int node : tree.children(parent)) {
                long bytes = tree.valueOrZero(node, metric);
                if (bytes <= 0 || (view == View.BUCKETS && tree.name(node).equals("Free"))) {
                    continue;
                }
                if (tree.childCount(node) > 0 && (bytes >= dominant || (opensFirstLevel && parent == Tree.ROOT))) {
                    pending.add(node);
                } else if (largest.size() < count || bytes > tree.value(largest.get(count - 1), metric)) {
                    largest.add(node);
                    largest.sort(Comparator.comparingLong(each -> -tree.value(each, metric)));
                    largest.subList(Math.min(count, largest.size()), largest.size())
                            .clear();
                }
            }
        }
        return largest;
    }
}
