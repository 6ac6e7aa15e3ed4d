package dev.memtally.ui.compare;

import dev.memtally.analysis.diff.Diff;
import dev.memtally.analysis.diff.ProcessPair;
import dev.memtally.analysis.diff.Side;
import dev.memtally.analysis.series.TimeAxis;
import dev.memtally.model.NodeRef;
import dev.memtally.model.ProcessInfo;
import dev.memtally.report.Subject;
import dev.memtally.ui.results.ResultRow;
import dev.memtally.ui.state.CaptureState;
import dev.memtally.ui.state.Latest;
import dev.memtally.ui.state.Page;
import dev.memtally.ui.state.Shown;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.ListChangeListener;
import javafx.collections.ObservableList;
import javafx.collections.WeakListChangeListener;

/** Compares the selected moment with this capture's baseline, or with the selected moment of another open capture. */
final class CompareModel {
    enum Form {
        RANKED,
        TREE
    }

    /** The sides are what they are called. Without rows, nothing differs or the notes say why nothing can be told. */
    record Comparison(String oldSide, String newSide, List<String> notes, List<ResultRow<NodeRef>> rows) {}

    private final CaptureState state;
    private final ObservableList<CaptureState> open;
    private final ListChangeListener<CaptureState> onTabsChange = change -> followTabs();
    private final Latest work = new Latest();
    private final ObjectProperty<CaptureState> against;
    private final BooleanProperty isSwapped = new SimpleBooleanProperty();
    private final ObjectProperty<Form> form = new SimpleObjectProperty<>(Form.RANKED);
    private final ObjectProperty<Optional<Comparison>> comparison = new SimpleObjectProperty<>(Optional.empty());
    private List<?> lastQuestion = List.of();

    CompareModel(CaptureState state, ObservableList<CaptureState> open) {
        this.state = state;
        this.open = open;
        against = new SimpleObjectProperty<>(state);
        // The list of tabs outlives this one.
        open.addListener(new WeakListChangeListener<>(onTabsChange));
        ObservableValue<Boolean> isOn = state.isOn(Page.COMPARE);
        isOn.subscribe(is -> chooseByDefault());
        Stream.<ObservableValue<?>>of(isOn, state.shown(), against.flatMap(CaptureState::shown), isSwapped, form)
                .forEach(input -> input.subscribe((old, now) -> load()));
        load();
    }

    /** This capture itself stands for its baseline. */
    ObjectProperty<CaptureState> against() {
        return against;
    }

    List<CaptureState> choices() {
        return Stream.concat(Stream.of(state), open.stream()).distinct().toList();
    }

    String nameOf(CaptureState choice) {
        return choice.equals(state) ? "the baseline" : choice.capture().get().name();
    }

    BooleanProperty isSwapped() {
        return isSwapped;
    }

    ObjectProperty<Form> form() {
        return form;
    }

    /** Empty while both sides are the same moment. */
    ObservableValue<Optional<Comparison>> comparison() {
        return comparison;
    }

    /** Empty while both are the same moment. */
    Optional<Sides> sides() {
        Shown here = state.shown().get();
        var subject = new Subject(here.capture(), here.step(), ProcessInfo.ALL);
        if (against.get().equals(state)) {
            var baseline = new Subject(here.capture(), here.baselineStep(), ProcessInfo.ALL);
            return here.hasBaseline() ? Optional.of(new Sides(baseline, subject)) : Optional.empty();
        }
        Shown there = against.get().shown().get();
        var other = new Subject(there.capture(), there.step(), ProcessInfo.ALL);
        return Optional.of(isSwapped.get() ? new Sides(subject, other) : new Sides(other, subject));
    }

    private void followTabs() {
        if (!open.contains(against.get())) {
            lastQuestion = List.of();
            comparison.set(Optional.empty());
            against.set(state);
        }
        chooseByDefault();
    }

    /** A capture of one moment has no baseline, so another open capture with the same view is what is meant. */
    private void chooseByDefault() {
        if (against.get().equals(state) && state.capture().get().timeline().size() < 2) {
            choices().stream()
                    .skip(1)
                    .filter(other -> other.capture()
                            .get()
                            .views()
                            .contains(state.selection().get().view()))
                    .findFirst()
                    .ifPresent(against::set);
        }
    }

    private void load() {
        if (state.selection().get().page() != Page.COMPARE) {
            return;
        }
        Optional<Sides> sides = sides();
        long pid = state.shown().get().pid();
        boolean isNewSideHere = against.get().equals(state) || !isSwapped.get();
        Form as = form.get();
        // Against the baseline, a step in time is announced by both sides. It must not cost two comparisons.
        List<?> question = List.of(sides, isNewSideHere, pid, as);
        if (!question.equals(lastQuestion)) {
            lastQuestion = question;
            work.submit(() -> sides.map(both -> compare(both, isNewSideHere, pid, as)), comparison::set);
        }
    }

    private static Comparison compare(Sides sides, boolean isNewSideHere, long pid, Form form) {
        Diff diff = Diff.of(sideOf(sides.before()), sideOf(sides.after()));
        boolean isOneCapture = sides.before().capture().equals(sides.after().capture());
        return new Comparison(
                nameOf(sides.before(), isOneCapture),
                nameOf(sides.after(), isOneCapture),
                diff.notes(),
                rowsOf(new DiffRows(diff, isNewSideHere), pid, form));
    }

    /** The pid is one of this tab's capture, whichever side that is. */
    private static List<ResultRow<NodeRef>> rowsOf(DiffRows rows, long pid, Form form) {
        ProcessPair selected = rows.diff().processes().stream()
                .filter(pair -> (rows.isNewSideHere() ? pair.after() : pair.before())
                        .filter(process -> process.pid() == pid)
                        .isPresent())
                .findFirst()
                .orElse(ProcessPair.ALL);
        return form == Form.RANKED ? rows.ranked(selected) : rows.trees(selected);
    }

    private static Side sideOf(Subject side) {
        return new Side(side.capture(), side.snapshot());
    }

    private static String nameOf(Subject side, boolean isOneCapture) {
        String moment = new TimeAxis(side.capture()).describe(side.step());
        return isOneCapture
                ? moment
                : side.capture().name() + (side.capture().timeline().size() > 1 ? " at " + moment : "");
    }
}
