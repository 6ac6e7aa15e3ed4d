package dev.memtally.ui.gpu;

import dev.memtally.analysis.gpu.GpuTypes;
import dev.memtally.analysis.gpu.HeldObjects;
import dev.memtally.analysis.gpu.Verdict;
import dev.memtally.model.Unit;
import dev.memtally.model.View;
import dev.memtally.model.gpu.GpuRun;
import dev.memtally.ui.gpu.ObjectQuery.Grouping;
import dev.memtally.ui.gpu.ObjectQuery.Period;
import dev.memtally.ui.results.ResultRow;
import dev.memtally.ui.state.CaptureState;
import dev.memtally.ui.state.Latest;
import dev.memtally.ui.state.Page;
import dev.memtally.ui.state.Selection;
import dev.memtally.ui.state.Shown;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The objects that are not freed, for the selection and the user's choice of period and grouping. */
final class GpuModel {
    /** The runs are all that the selection covers, whether or not they have rows, in the order of the table. */
    record Listing(String title, String total, List<GpuRun> runs, List<ResultRow<LogPlace>> rows) {}

    private final CaptureState state;
    private final Latest work = new Latest();
    private final ObjectProperty<Period> period = new SimpleObjectProperty<>(Period.ANY_TIME);
    private final ObjectProperty<Grouping> grouping = new SimpleObjectProperty<>(Grouping.CALL_AND_SIZE);
    private final ObjectProperty<Listing> listing =
            new SimpleObjectProperty<>(new Listing("", "", List.of(), List.of()));

    GpuModel(CaptureState state) {
        this.state = state;
        // To set a baseline is to ask what came since.
        state.baselineStep()
                .subscribe(step -> period.set(step.intValue() > 0 ? Period.SINCE_BASELINE : Period.ANY_TIME));
        // To drag a range is to ask what came in it.
        state.rangeEndStep().subscribe(end -> {
            if (end.isPresent() || period.get() == Period.IN_RANGE) {
                period.set(end.isPresent() ? Period.IN_RANGE : Period.ANY_TIME);
            }
        });
        Stream.<ObservableValue<?>>of(
                        state.shown(),
                        state.isOn(Page.VIEW),
                        state.selection().map(Selection::path),
                        state.rangeEndStep(),
                        state.cleanRuns(),
                        period,
                        grouping)
                .forEach(input -> input.subscribe((old, now) -> load()));
        load();
    }

    ObservableValue<Listing> listing() {
        return listing;
    }

    ObjectProperty<Period> period() {
        return period;
    }

    ObjectProperty<Grouping> grouping() {
        return grouping;
    }

    void setShutDownCleanly(GpuRun run, boolean isClean) {
        var runs = new HashSet<>(state.cleanRuns().get());
        if (isClean ? runs.add(run.index()) : runs.remove(run.index())) {
            state.cleanRuns().set(Set.copyOf(runs));
        }
    }

    private void load() {
        Shown shown = state.shown().get();
        Selection at = state.selection().get();
        Set<Integer> cleanRuns = state.cleanRuns().get();
        if (at.page() == Page.VIEW && at.view() == View.GPU) {
            shown.capture()
                    .gpuLog()
                    .map(log -> new ObjectQuery(
                            shown,
                            log,
                            at.path(),
                            period.get(),
                            state.rangeEndStep().get(),
                            grouping.get()))
                    .ifPresent(query -> work.submit(() -> list(query, cleanRuns), listing::set));
        }
    }

    /** Leaks come first. Several runs have no total: they may hold the same buffer, and some may have ended. */
    private static Listing list(ObjectQuery query, Set<Integer> cleanRuns) {
        String title = query.bucket().isRoot() ? "Not freed" : GpuTypes.nameOf(query.bucket()) + ": not freed";
        List<ObjectRows> parts = query.runs().stream()
                .map(run -> new ObjectRows(query, query.heldBy(run), Verdict.of(run, cleanRuns.contains(run.index()))))
                .sorted(Comparator.comparing((ObjectRows part) -> part.verdict() != Verdict.LEAK)
                        .thenComparingLong(part -> -part.held().bytes()))
                .toList();
        List<GpuRun> runs = parts.stream().map(part -> part.held().run()).toList();
        if (parts.size() == 1 && runs.get(0).hasCallbacks()) {
            HeldObjects held = parts.get(0).held();
            String total = Unit.countOf(held.objects().size(), "object") + ", " + Unit.BYTES.format(held.bytes());
            return new Listing(title, total, runs, parts.get(0).rows());
        }
        var rows = new ArrayList<ResultRow<LogPlace>>();
        parts.stream().filter(part -> !part.isEmpty()).forEach(part -> rows.add(part.runRow(rows.isEmpty())));
        return new Listing(title, "", runs, rows);
    }
}
