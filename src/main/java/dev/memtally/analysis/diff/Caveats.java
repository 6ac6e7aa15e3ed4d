package dev.memtally.analysis.diff;

import dev.memtally.analysis.Attribution;
import dev.memtally.analysis.Gauge;
import dev.memtally.analysis.Views;
import dev.memtally.model.Metric;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Says where two sides are not comparable. */
final class Caveats {
    private static final double MIN_COMMON_SHARE = 0.1;

    private Caveats() {}

    static List<String> of(Diff diff) {
        var notes = new ArrayList<String>();
        if (diff.differsInDetail(View.ALLOCATORS)) {
            notes.add("The old side is a " + detail(diff.before()) + " dump and the new a " + detail(diff.after())
                    + " one. Allocators report more at a higher level, so their changes are not all real.");
        }
        notes.addAll(ofSide("old", diff.before(), diff.after()));
        notes.addAll(ofSide("new", diff.after(), diff.before()));
        for (View view : diff.views()) {
            if (diff.metric(view).isEmpty() && !metrics(diff.before(), view).equals(metrics(diff.after(), view))) {
                notes.add("The two sides have different kinds of figure in the " + view.label()
                        + " view, so it is left out.");
            }
        }
        if (gauge(diff.before()) instanceof Gauge.Reading old
                && gauge(diff.after()) instanceof Gauge.Reading next
                && !old.basis().equals(next.basis())) {
            notes.add("The gauges have different bases and cannot be compared: "
                    + old.percent(Gauge.DEFAULT_TARGET_PERCENT) + " " + old.ofBasis() + " on the old side, "
                    + next.percent(Gauge.DEFAULT_TARGET_PERCENT) + " " + next.ofBasis() + " on the new.");
        }
        if (hasUnlikeStacks(diff)) {
            notes.add(
                    "Hardly any heap stack is on both sides, as with two builds that lack symbols, or thread names on one side only. Compare heap types instead.");
        }
        return List.copyOf(notes);
    }

    private static List<String> ofSide(String name, Side side, Side other) {
        var notes = new ArrayList<String>();
        if (side.snapshot().isPartial()) {
            notes.add("Part of the " + name + " snapshot is missing, so what seems new or gone may not be.");
        }
        Set<View> alone = Views.available(side.snapshot(), ProcessInfo.ALL);
        alone.removeAll(Views.available(other.snapshot(), ProcessInfo.ALL));
        if (!alone.isEmpty() && !other.snapshot().holders().isEmpty()) {
            notes.add("Left out, since only the " + name + " side has " + (alone.size() == 1 ? "it: " : "them: ")
                    + alone.stream().map(View::label).collect(Collectors.joining(", ")) + ".");
        }
        if (side.snapshot().holders().isEmpty()) {
            notes.add("The " + name + " side has no figures.");
        }
        return notes;
    }

    /** Judged by the process that had the largest heap. */
    private static boolean hasUnlikeStacks(Diff diff) {
        Snapshot old = diff.before().snapshot();
        return diff.processes().stream()
                .filter(pair -> !diff.isSameRun() && pair.presence() == Presence.BOTH)
                .max(Comparator.comparingLong(
                        pair -> old.total(pair.before().orElseThrow().pid(), View.HEAP, Metric.SIZE)
                                .orElse(0)))
                .flatMap(pair -> diff.tree(pair, View.HEAP, Metric.SIZE))
                .filter(heap -> bytesInCommon(heap)
                        < MIN_COMMON_SHARE * Math.min(heap.before(Tree.ROOT), heap.after(Tree.ROOT)))
                .isPresent();
    }

    private static long bytesInCommon(SignedTree signed) {
        return IntStream.range(0, signed.tree().size())
                .filter(node -> signed.tree().childCount(node) == 0)
                .mapToLong(node -> Math.max(0, Math.min(signed.before(node), signed.after(node))))
                .sum();
    }

    private static Set<Metric> metrics(Side side, View view) {
        return side.snapshot().holders().stream()
                .flatMap(pid -> side.snapshot().tree(pid, view).stream())
                .flatMap(tree -> tree.metrics().stream())
                .collect(Collectors.toSet());
    }

    private static Gauge gauge(Side side) {
        return Attribution.of(side.capture(), side.snapshot(), ProcessInfo.ALL);
    }

    private static String detail(Side side) {
        return side.snapshot().detail().name().toLowerCase(Locale.ROOT);
    }
}
