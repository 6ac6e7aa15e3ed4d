package dev.memtally.report.html;

import static dev.memtally.report.html.HtmlPage.number;

import dev.memtally.analysis.Samples;
import dev.memtally.analysis.Views;
import dev.memtally.analysis.series.ByteAxis;
import dev.memtally.analysis.series.Layer;
import dev.memtally.analysis.series.Outline;
import dev.memtally.analysis.series.Series;
import dev.memtally.analysis.series.Stacking;
import dev.memtally.analysis.series.TimeAxis;
import dev.memtally.model.Capture;
import dev.memtally.model.ProcessInfo;
import dev.memtally.report.Subject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Memory over time as stacked bands, in the coordinates of the template's plot. */
record HtmlTimeline(String title, List<Band> bands, List<Tick> byteTicks, List<Tick> timeTicks) {
    private static final int WIDTH = 1000;
    private static final int HEIGHT = 190;
    private static final int MAX_SAMPLES = 200;
    private static final int MAX_LAYERS = 8;

    record Band(String name, String color, String points) {}

    record Tick(String at, String label) {}

    /** Empty for a capture of one moment. */
    static Optional<HtmlTimeline> of(Subject subject) {
        Capture capture = subject.capture();
        var time = new TimeAxis(capture);
        if (time.length() <= 0) {
            return Optional.empty();
        }
        Samples samples = Samples.of(capture.timeline(), MAX_SAMPLES);
        return Views.main(subject.snapshot(), ProcessInfo.ALL)
                .flatMap(view -> Stacking.choices(capture).stream()
                        .flatMap(stacking ->
                                stacking.series(capture, samples, ProcessInfo.ALL, view, MAX_LAYERS).stream())
                        .findFirst()
                        .map(series -> of(series, time)));
    }

    private static HtmlTimeline of(Series series, TimeAxis time) {
        ByteAxis bytes = ByteAxis.upTo(series.peak(), 5);
        var outline = new Outline(series, time);
        var bands = new ArrayList<Band>();
        for (int index = 0; index < series.layers().size(); index++) {
            var points = new ArrayDeque<String>();
            for (int point = 0; point < outline.pointCount(); point++) {
                String x = x(outline.position(point), time) + ",";
                points.addLast(x + y(outline.top(index, point), bytes));
                points.addFirst(x + y(outline.bottom(index, point), bytes));
            }
            Layer layer = series.layers().get(index);
            bands.add(new Band(
                    layer.name(), layer.node().isPresent() ? "layer-" + index : "rest", String.join(" ", points)));
        }
        return new HtmlTimeline(
                series.title(),
                bands,
                bytes.ticks().stream()
                        .map(tick -> new Tick(y(tick.position(), bytes), tick.label()))
                        .toList(),
                time.ticks(0, time.length(), 10).stream()
                        .map(tick -> new Tick(x(tick.position(), time), tick.label()))
                        .toList());
    }

    private static String x(double position, TimeAxis time) {
        return number(WIDTH * position / time.length());
    }

    private static String y(double bytes, ByteAxis axis) {
        return number(HEIGHT * (1 - bytes / axis.topBytes()));
    }
}
