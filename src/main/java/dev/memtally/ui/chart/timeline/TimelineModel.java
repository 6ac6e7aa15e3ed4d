package dev.memtally.ui.chart.timeline;

import dev.memtally.analysis.Samples;
import dev.memtally.analysis.series.Layer;
import dev.memtally.analysis.series.Stacking;
import dev.memtally.analysis.series.TimeAxis;
import dev.memtally.model.Capture;
import dev.memtally.model.Lazy;
import dev.memtally.model.Unit;
import dev.memtally.model.View;
import dev.memtally.ui.state.CaptureState;
import dev.memtally.ui.state.Latest;
import dev.memtally.ui.state.Page;
import dev.memtally.ui.state.Selection;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** What the timeline stacks and which stretch of it is in sight. The moment and baseline are the capture's state. */
final class TimelineModel {
    private static final int SAMPLES_IN_TIME = 400;
    private static final int SAMPLES_IN_ORDER = 150;

    /** What is under the pointer. The layer is -1 above the stack. */
    record Pointed(int sample, int layer) {}

    private final CaptureState state;
    private final Latest work = new Latest();
    private final ObjectProperty<TimelineData> data;
    private final ObjectProperty<Optional<Span>> zoom = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Pointed>> pointed = new SimpleObjectProperty<>(Optional.empty());
    private Optional<Stacking> stacking = Optional.empty();
    private Supplier<Samples> samples;

    TimelineModel(CaptureState state) {
        this.state = state;
        Capture first = state.capture().get();
        Samples none = Samples.of(first.timeline(), 0, -1, SAMPLES_IN_TIME);
        samples = () -> none;
        data = new SimpleObjectProperty<>(loader().get());
        state.capture().subscribe(capture -> resample());
        state.selection()
                .map(at -> List.of(at.pid(), at.view(), at.page() == Page.VIEW))
                .subscribe((old, subject) -> load());
        state.selection().map(Selection::step).subscribe((old, step) -> keepInSight(step));
    }

    CaptureState state() {
        return state;
    }

    ObservableValue<TimelineData> data() {
        return data;
    }

    /** Empty while the whole capture is in sight, which then stays so as it grows. */
    ObservableValue<Optional<Span>> zoom() {
        return zoom;
    }

    ObjectProperty<Optional<Pointed>> pointed() {
        return pointed;
    }

    Span span() {
        return zoom.get().orElse(new Span(0, Math.max(data.get().axis().length(), Double.MIN_NORMAL)));
    }

    int step() {
        return state.selection().get().step();
    }

    void stackBy(Stacking choice) {
        stacking = Optional.of(choice);
        load();
    }

    void zoomBy(double factor, double anchor) {
        look(span().zoomed(factor, anchor, data.get().axis().leastSpan()));
    }

    void panBy(double distance) {
        look(span().moved(distance));
    }

    void showAll() {
        look(new Span(0, Double.MAX_VALUE));
    }

    /** From the baseline to the end of the dragged range, or to the selected moment. */
    void zoomToRange() {
        double from = data.get().position(state.baselineStep().get());
        double to = data.get().position(state.rangeEndStep().get().orElse(step()));
        if (from < to) {
            look(new Span(from, to));
        }
    }

    void selectAt(double position) {
        if (data.get().series().samples().size() > 0) {
            state.selectStep(stepShownAt(position));
        }
    }

    /** Moves by a part of what is in sight, and by at least a step. */
    void leap(double fraction) {
        int step = data.get().axis().stepAt(data.get().position(step()) + fraction * span().width());
        state.selectStep(fraction < 0 ? Math.min(step, step() - 1) : Math.max(step, step() + 1));
    }

    void selectRange(double from, double to) {
        if (data.get().series().samples().size() == 0) {
            return;
        }
        int first = stepShownAt(Math.min(from, to));
        int last = stepShownAt(Math.max(from, to));
        if (first < last) {
            state.baselineStep().set(first);
            state.rangeEndStep().set(OptionalInt.of(last));
        }
        state.selectStep(last);
    }

    void resetBaseline() {
        state.baselineStep().set(0);
        state.rangeEndStep().set(OptionalInt.empty());
    }

    /** Goes to the process or node that a layer stands for. */
    void open(Layer layer) {
        layer.node().ifPresent(node -> {
            if (node.path().isRoot()) {
                state.selectProcess(node.pid());
            } else {
                state.reveal(node);
            }
        });
    }

    /** {@code 14 s · snapshot 8 of 8}. */
    String describe(int step) {
        TimelineData now = data.get();
        int known = Math.min(step, now.lastStep());
        if (known < 0) {
            return "";
        }
        String place = (now.capture().gpuLog().isPresent() ? "step " : "snapshot ") + Unit.COUNT.format(known + 1L);
        String time = now.axis().describe(known);
        return (time.equals(place) ? "" : time + " · ") + place + " of " + Unit.COUNT.format(now.lastStep() + 1L);
    }

    private int stepShownAt(double position) {
        return data.get().series().samples().step(data.get().sampleAt(position));
    }

    private void keepInSight(int step) {
        double position = new TimeAxis(state.capture().get()).position(step);
        zoom.get().filter(span -> !span.contains(position)).ifPresent(span -> look(span.showing(position)));
    }

    private void look(Span wanted) {
        double length = new TimeAxis(state.capture().get()).length();
        zoom.set(wanted.width() >= length ? Optional.empty() : Optional.of(wanted.within(length)));
        resample();
    }

    /** Samples are the costly part, and a change of stacking, process or view keeps them. */
    private void resample() {
        Capture capture = state.capture().get();
        Optional<Span> span = zoom.get();
        samples = Lazy.of(() -> {
            var axis = new TimeAxis(capture);
            int last = capture.timeline().size() - 1;
            return Samples.withBusyMoments(
                    capture.timeline(),
                    span.map(part -> axis.stepBefore(part.from())).orElse(0),
                    span.map(part -> Math.min(last, axis.stepBefore(part.to()) + 1))
                            .orElse(last),
                    SAMPLES_IN_TIME,
                    SAMPLES_IN_ORDER);
        });
        load();
    }

    private void load() {
        work.submit(loader(), data::set);
    }

    /** Above a view's charts the layers are its categories, so that one colour is one thing on the whole screen. */
    private static Optional<Stacking> stackingFor(Selection at) {
        return at.page() == Page.VIEW
                ? Optional.of(at.view() == View.GPU ? Stacking.GPU_TYPE : Stacking.CATEGORY)
                : Optional.empty();
    }

    private Supplier<TimelineData> loader() {
        Capture capture = state.capture().get();
        Selection at = state.selection().get();
        Supplier<Samples> sampled = samples;
        Optional<Stacking> wanted = stacking.or(() -> stackingFor(at));
        return () -> TimelineData.of(capture, sampled.get(), wanted, at.pid(), at.view(), state.colors());
    }
}
