package dev.memtally.ui.state;

import dev.memtally.analysis.Gauge;
import dev.memtally.analysis.Samples;
import dev.memtally.model.Capture;
import dev.memtally.model.NodePath;
import dev.memtally.model.NodeRef;
import dev.memtally.model.ProcessInfo;
import dev.memtally.ui.theme.CategoryColors;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/**
 * One open capture and the user's place in it. Panes change the selection here and draw what comes back, so none of
 * them knows another. It belongs to the JavaFX thread.
 */
public final class CaptureState {
    private static final int TREND_SAMPLES = 48;

    private final ObjectProperty<Capture> capture;
    private final ObjectProperty<Selection> selection;
    private final ObjectProperty<Shown> shown;
    private final ObjectProperty<Samples> samples;
    private final BooleanProperty following = new SimpleBooleanProperty(true);
    private final IntegerProperty baselineStep = new SimpleIntegerProperty();
    private final ObjectProperty<OptionalInt> rangeEndStep = new SimpleObjectProperty<>(OptionalInt.empty());
    private final StringProperty searchText = new SimpleStringProperty("");
    private final BooleanProperty searchIsRegex = new SimpleBooleanProperty();
    private final DoubleProperty targetPercent = new SimpleDoubleProperty(Gauge.DEFAULT_TARGET_PERCENT);
    private final ObjectProperty<Set<Integer>> cleanRuns = new SimpleObjectProperty<>(Set.of());
    private final CategoryColors colors = new CategoryColors();
    private final History history = new History();
    private final ShownLoader loader = new ShownLoader();
    private final Latest showing = new Latest();
    private final Latest sampling = new Latest();

    public CaptureState(Capture first) {
        capture = new SimpleObjectProperty<>(first);
        selection = new SimpleObjectProperty<>(Selection.opening(first));
        shown = new SimpleObjectProperty<>(ShownLoader.nothing(first, selection.get()));
        samples = new SimpleObjectProperty<>(Samples.of(first.timeline(), 0, -1, TREND_SAMPLES));
        following.set(selection.get().step() == lastStepOf(first));
        baselineStep.addListener((property, old, step) -> loadShown());
        baselineStep.addListener((property, old, step) -> rangeEndStep.set(OptionalInt.empty()));
        following.addListener((property, old, isOn) -> {
            if (isOn) {
                selectStep(lastStepOf(capture.get()));
            }
        });
        loadShown();
        loadSamples();
    }

    /** A live source replaces it several times a second. To draw, use {@link Shown#capture}, which fits the rest. */
    public ReadOnlyObjectProperty<Capture> capture() {
        return capture;
    }

    public ReadOnlyObjectProperty<Selection> selection() {
        return selection;
    }

    /** The selection's figures, which follow it after a moment. */
    public ReadOnlyObjectProperty<Shown> shown() {
        return shown;
    }

    /** A few dozen steps across the whole timeline, for trends. There are none at first. */
    public ReadOnlyObjectProperty<Samples> samples() {
        return samples;
    }

    /** Whether the selection stays on the last step as the capture grows. Choosing a step sets it. */
    public BooleanProperty following() {
        return following;
    }

    /** The step that changes are measured from; the first unless the user sets another. */
    public IntegerProperty baselineStep() {
        return baselineStep;
    }

    /** Where the range ends that was dragged from the baseline. It stays when another moment is chosen. */
    public ObjectProperty<OptionalInt> rangeEndStep() {
        return rangeEndStep;
    }

    public StringProperty searchText() {
        return searchText;
    }

    public BooleanProperty searchIsRegex() {
        return searchIsRegex;
    }

    public DoubleProperty targetPercent() {
        return targetPercent;
    }

    /** The indexes of the GPU runs that the user says shut down cleanly, as an immutable set. */
    public ObjectProperty<Set<Integer>> cleanRuns() {
        return cleanRuns;
    }

    public CategoryColors colors() {
        return colors;
    }

    /** For {@link ObservableValue#when}, so that a page computes nothing while it is hidden. */
    public ObservableValue<Boolean> isOn(Page page) {
        return selection.map(at -> at.page() == page);
    }

    /** Takes a later or reloaded state of the same capture, and keeps the user's place. */
    public void replace(Capture newer) {
        int last = lastStepOf(newer);
        int step = following.get() ? last : Math.min(selection.get().step(), last);
        // The steps must be valid whenever a listener runs: shrink them before the capture, grow them after.
        baselineStep.set(Math.min(baselineStep.get(), last));
        selection.set(selection.get().withStep(Math.min(selection.get().step(), last)));
        boolean wasEmpty = capture.get().snapshots().isEmpty();
        capture.set(newer);
        // The first process that a live source brings is seldom the only one.
        selection.set((wasEmpty ? Selection.opening(newer).withPid(ProcessInfo.ALL) : selection.get()).withStep(step));
        loadShown();
        loadSamples();
    }

    /** Changes any parts of the selection at once, as a move that Back undoes. */
    public void select(UnaryOperator<Selection> change) {
        History.Visit old = visit();
        moveTo(change.apply(old.place()));
        if (!selection.get().equals(old.place())) {
            history.leave(old);
        }
    }

    public void selectProcess(long pid) {
        select(at -> at.withPid(pid));
    }

    /** Not kept in the history, which scrubbing would flood. */
    public void selectStep(int step) {
        moveTo(selection.get().withStep(step));
    }

    /** Not kept in the history, which the arrow keys would flood. */
    public void selectPath(NodePath path) {
        moveTo(selection.get().withPath(path));
    }

    /** Goes to a node's process and view, and selects it there. */
    public void reveal(NodeRef node) {
        select(at -> at.withNode(node));
    }

    public ObservableValue<Boolean> canGoBack() {
        return history.canGoBack();
    }

    public ObservableValue<Boolean> canGoForward() {
        return history.canGoForward();
    }

    public void goBack() {
        history.back(visit()).ifPresent(this::returnTo);
    }

    public void goForward() {
        history.forward(visit()).ifPresent(this::returnTo);
    }

    private History.Visit visit() {
        return new History.Visit(selection.get(), following.get());
    }

    private void returnTo(History.Visit visit) {
        moveTo(visit.wasAtEnd() ? visit.place().withStep(lastStepOf(capture.get())) : visit.place());
    }

    private void moveTo(Selection wanted) {
        Selection old = selection.get();
        int last = lastStepOf(capture.get());
        Selection next = wanted.withStep(Math.max(0, Math.min(wanted.step(), last)));
        if (next.equals(old)) {
            return;
        }
        selection.set(next);
        if (next.step() != old.step()) {
            following.set(next.step() == last);
        }
        if (!next.withPath(old.path()).withPage(old.page()).equals(old)) {
            loadShown();
        }
    }

    private void loadShown() {
        Capture of = capture.get();
        Selection at = selection.get();
        int baseline = Math.max(0, Math.min(baselineStep.get(), lastStepOf(of)));
        showing.submit(() -> loader.load(of, at, baseline), shown::set);
    }

    private void loadSamples() {
        Capture of = capture.get();
        sampling.submit(() -> Samples.of(of.timeline(), TREND_SAMPLES), samples::set);
    }

    private static int lastStepOf(Capture capture) {
        return Math.max(0, capture.timeline().size() - 1);
    }
}
