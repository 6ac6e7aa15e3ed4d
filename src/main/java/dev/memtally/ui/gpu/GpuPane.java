package dev.memtally.ui.gpu;

import dev.memtally.analysis.gpu.RunJudgement;
import dev.memtally.model.gpu.GpuRun;
import dev.memtally.ui.gpu.ObjectQuery.Grouping;
import dev.memtally.ui.gpu.ObjectQuery.Period;
import dev.memtally.ui.results.ChoiceMenu;
import dev.memtally.ui.results.ResultTable;
import dev.memtally.ui.state.CaptureState;
import dev.memtally.ui.widgets.Labels;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The GPU objects that are not freed at the selected moment. Choosing one shows its place in the log. */
public final class GpuPane extends VBox {
    private static final int FIRST_FEW = 12;

    private final CaptureState state;
    private final GpuModel model;
    private final ObservableValue<List<RunJudgement>> runs;
    private final VerdictLine verdict;
    private final ResultTable<LogPlace> table = new ResultTable<LogPlace>("Call and type", FIRST_FEW, place -> {})
            .withFigures("Each", 84)
            .withFigures("Objects", 68)
            .withFigures("Total", 84)
            .withFigures("Oldest", 100)
            .withFigures("Log line", 86);
    private final LogLines lines = new LogLines();
    private final SplitPane split = new SplitPane(table);

    public GpuPane(CaptureState state) {
        this.state = state;
        model = new GpuModel(state);
        runs = Runs.judged(state);
        verdict = new VerdictLine(model);
        getStyleClass().add("gpu-pane");
        table.setPlaceholder(Labels.of("The log shows no such object held at this moment.", "muted", "small"));
        split.setOrientation(Orientation.VERTICAL);
        VBox.setVgrow(split, Priority.ALWAYS);
        getChildren().addAll(bar(), verdict, split);

        model.listing().subscribe(listing -> {
            table.show(listing.rows());
            updateVerdict();
        });
        runs.subscribe(judged -> updateVerdict());
        table.selectedTarget().subscribe(place -> {
            updateVerdict();
            showLine(place.map(LogPlace::lineNumber).orElse(OptionalLong.empty()));
        });
    }

    private HBox bar() {
        Label title = Labels.of("", "strong");
        title.textProperty().bind(model.listing().map(GpuModel.Listing::title));
        Label total = Labels.of("", "muted");
        total.textProperty().bind(model.listing().map(GpuModel.Listing::total));
        var periods = new ChoiceMenu();
        Runnable offerPeriods = () -> periods.offer(
                Stream.of(Period.values())
                        .filter(period -> period != Period.IN_RANGE
                                || state.rangeEndStep().get().isPresent())
                        .toList(),
                model.period().get(),
                period -> "Allocated " + period.label,
                model.period()::set);
        model.period().subscribe(period -> offerPeriods.run());
        state.rangeEndStep().subscribe(end -> offerPeriods.run());
        periods.textProperty().bind(model.period().map(period -> "Allocated " + period.label));
        var groupings = new ChoiceMenu();
        groupings.offer(
                List.of(Grouping.values()), model.grouping().get(), by -> "By " + by.label, model.grouping()::set);
        groupings.textProperty().bind(model.grouping().map(by -> "By " + by.label));
        Stream.of(periods, groupings).forEach(menu -> menu.setMinWidth(USE_PREF_SIZE));
        var bar = new HBox(title, total, Labels.spacer(), periods, groupings);
        bar.getStyleClass().add("pane-bar");
        return bar;
    }

    /** Of the chosen row's run, else of the first that is listed. */
    private void updateVerdict() {
        List<GpuRun> listed = model.listing().getValue().runs();
        List<RunJudgement> judged = runs.getValue();
        Optional<Integer> index = table.selectedTarget()
                .getValue()
                .map(LogPlace::run)
                .or(() -> listed.stream().map(GpuRun::index).findFirst());
        verdict.show(index.filter(run -> run < judged.size()).map(judged::get), listed.size() > 1);
    }

    private void showLine(OptionalLong lineNumber) {
        if (lineNumber.isEmpty()) {
            split.getItems().remove(lines);
            return;
        }
        state.capture().get().gpuLog().ifPresent(log -> lines.show(log, lineNumber.getAsLong()));
        if (!split.getItems().contains(lines)) {
            split.getItems().add(lines);
            split.setDividerPositions(0.55);
        }
    }
}
