package dev.memtally.analysis.series;

import dev.memtally.analysis.Samples;
import dev.memtally.model.NodeRef;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.Unit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;

/** Keeps the parts with the highest peaks as layers, and sums the rest into one. */
final class Stacker {
    private Stacker() {}

    /** Cuts a snapshot into parts that do not overlap. */
    interface Cut {
        /** A part may be given several times, and is then summed. A {@link Tree#ABSENT} figure is ignored. */
        void forEachPart(Snapshot snapshot, ObjLongConsumer<NodeRef> part);
    }

    /** Two passes over the samples, so that memory does not grow with parts times samples. */
    static List<Layer> layers(Samples samples, Cut cut, Function<NodeRef, String> nameOf, int maxLayers) {
        List<NodeRef> ranked = byPeak(samples, cut);
        List<NodeRef> kept = ranked.size() <= maxLayers ? ranked : ranked.subList(0, maxLayers - 1);
        Map<NodeRef, long[]> columns = new LinkedHashMap<>();
        kept.forEach(node -> columns.put(node, absentColumn(samples)));
        long[] rest = absentColumn(samples);
        for (int sample = 0; sample < samples.size(); sample++) {
            for (Map.Entry<NodeRef, Long> part :
                    partsOf(samples.snapshots().get(sample), cut).entrySet()) {
                long[] column = columns.getOrDefault(part.getKey(), rest);
                column[sample] = part.getValue() + (column[sample] == Tree.ABSENT ? 0 : column[sample]);
            }
        }
        var layers = new ArrayList<Layer>();
        columns.forEach((node, column) -> layers.add(new Layer(nameOf.apply(node), Optional.of(node), column)));
        if (kept.size() < ranked.size()) {
            String name = Unit.COUNT.format(ranked.size() - kept.size()) + " more";
            layers.add(new Layer(name, Optional.empty(), rest));
        }
        return List.copyOf(layers);
    }

    private static List<NodeRef> byPeak(Samples samples, Cut cut) {
        Map<NodeRef, Long> peaks = new LinkedHashMap<>();
        for (Snapshot snapshot : samples.snapshots()) {
            partsOf(snapshot, cut).forEach((node, bytes) -> peaks.merge(node, bytes, Math::max));
        }
        return peaks.entrySet().stream()
                .filter(peak -> peak.getValue() > 0)
                .sorted(Map.Entry.<NodeRef, Long>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
    }

    private static Map<NodeRef, Long> partsOf(Snapshot snapshot, Cut cut) {
        Map<NodeRef, Long> parts = new LinkedHashMap<>();
        cut.forEachPart(snapshot, (node, bytes) -> {
            if (bytes != Tree.ABSENT) {
                parts.merge(node, bytes, Long::sum);
            }
        });
        return parts;
    }

    private static long[] absentColumn(Samples samples) {
        long[] column = new long[samples.size()];
        Arrays.fill(column, Tree.ABSENT);
        return column;
    }
}
