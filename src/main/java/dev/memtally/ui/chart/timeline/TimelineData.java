package dev.memtally.ui.chart.timeline;

import dev.memtally.analysis.Samples;
import dev.memtally.analysis.series.Layer;
import dev.memtally.analysis.series.Outline;
import dev.memtally.analysis.series.Series;
import dev.memtally.analysis.series.Stacking;
import dev.memtally.analysis.series.TimeAxis;
import dev.memtally.model.Bisection;
import dev.memtally.model.Capture;
import dev.memtally.model.Mark;
import dev.memtally.model.NodeRef;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import dev.memtally.ui.chart.NodeColors;
import dev.memtally.ui.theme.CategoryColors;
import dev.memtally.ui.theme.Swatch;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * All that the timeline draws, worked out off the JavaFX thread.
 *
 * @param stacking the one that is drawn, which is another than was asked for if that one has no figures
 * @param swatches one for each layer
 * @param snapshotPositions on the axis
 */
record TimelineData(
        Capture capture,
        TimeAxis axis,
        List<Stacking> choices,
        Stacking stacking,
        long pid,
        View view,
        Series series,
        Outline outline,
        List<Swatch> swatches,
        List<PlacedMark> marks,
        List<Double> snapshotPositions) {

    private static final int MAX_LAYERS = 7;

    record PlacedMark(Mark mark, double position) {}

    static TimelineData of(
            Capture capture, Samples samples, Optional<Stacking> wanted, long pid, View view, CategoryColors colors) {
        List<Stacking> choices = Stacking.choices(capture);
        for (Stacking stacking :
                Stream.concat(wanted.stream(), choices.stream()).distinct().toList()) {
            Optional<Series> series = stacking.series(capture, samples, pid, view, MAX_LAYERS);
            if (series.isPresent()) {
                return of(capture, choices, stacking, pid, view, series.get(), colors);
            }
        }
        var nothing = new Series("No figures that add up", samples, List.of(), false);
        return of(capture, choices, choices.get(0), pid, view, nothing, colors);
    }

    private static TimelineData of(
            Capture capture,
            List<Stacking> choices,
            Stacking stacking,
            long pid,
            View view,
            Series series,
            CategoryColors colors) {
        var axis = new TimeAxis(capture);
        return new TimelineData(
                capture,
                axis,
                choices,
                stacking,
                pid,
                view,
                series,
                new Outline(series, axis),
                series.layers().stream()
                        .map(Layer::node)
                        .map(node ->
                                node.map(each -> NodeColors.of(colors, each)).orElse(Swatch.OTHER))
                        .toList(),
                capture.marks().stream()
                        .map(mark -> new PlacedMark(mark, axis.position(mark)))
                        .toList(),
                IntStream.range(0, capture.snapshots().size())
                        .mapToObj(index -> axis.position(capture.timeline().stepOfSnapshot(index)))
                        .toList());
    }

    int lastStep() {
        return capture.timeline().size() - 1;
    }

    /** The selection may be ahead of these figures while a live capture grows. */
    double position(int step) {
        return axis.position(Math.max(0, Math.min(step, lastStep())));
    }

    /** The sample that the chart shows at a position. */
    int sampleAt(double position) {
        int before = Math.max(0, lastSampleUpTo(axis.stepBefore(position)));
        int after = Math.min(before + 1, series.samples().size() - 1);
        boolean isAfterNearer = positionOfSample(after) - position < position - positionOfSample(before);
        return isAfterNearer && !series.isStepped() ? after : before;
    }

    double positionOfSample(int sample) {
        return position(series.samples().step(sample));
    }

    /** Each layer's figure at any step. One between the samples takes a snapshot, so ask off the JavaFX thread. */
    List<Long> bytesAt(int step) {
        int sample = lastSampleUpTo(step);
        if (sample >= 0 && series.samples().step(sample) == step) {
            return series.layers().stream().map(layer -> layer.bytes(sample)).toList();
        }
        Map<Optional<NodeRef>, Long> bytes = new HashMap<>();
        List<Optional<NodeRef>> named =
                series.layers().stream().map(Layer::node).toList();
        stacking
                .series(capture, Samples.of(capture.timeline(), step, step, 1), pid, view, Integer.MAX_VALUE)
                .filter(then -> then.title().equals(series.title()))
                .stream()
                .flatMap(then -> then.layers().stream())
                .filter(layer -> layer.bytes(0) != Tree.ABSENT)
                .forEach(layer -> bytes.merge(
                        named.contains(layer.node()) ? layer.node() : Optional.empty(), layer.bytes(0), Long::sum));
        return named.stream().map(node -> bytes.getOrDefault(node, Tree.ABSENT)).toList();
    }

    private int lastSampleUpTo(int step) {
        return Bisection.lastWhere(
                series.samples().size(), sample -> series.samples().step(sample) <= step);
    }
}
