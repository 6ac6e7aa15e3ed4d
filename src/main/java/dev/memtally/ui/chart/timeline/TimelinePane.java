package dev.memtally.ui.chart.timeline;

import dev.memtally.analysis.series.Stacking;
import dev.memtally.model.ProcessInfo;
import dev.memtally.ui.results.ChoiceMenu;
import dev.memtally.ui.state.CaptureState;
import dev.memtally.ui.widgets.Labels;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Memory over time, where the user chooses the moment and the baseline. With a single step it takes no room. */
public final class TimelinePane extends HBox {
    private static final double LEAST_HEIGHT = 128;
    private static final double PART_OF_WINDOW = 0.15;

    private final CaptureState state;
    private final TimelineModel model;
    private final TimelineChart chart;
    private final ChoiceMenu stacking = new ChoiceMenu();
    private final Label moment = Labels.rigid("", "muted");

    public TimelinePane(CaptureState state) {
        this.state = state;
        model = new TimelineModel(state);
        chart = new TimelineChart(model);
        getStyleClass().add("timeline-pane");
        var column = new VBox(bar(), chart);
        VBox.setVgrow(chart, Priority.ALWAYS);
        HBox.setHgrow(column, Priority.ALWAYS);
        getChildren().addAll(column, new TimelineLegend(model));

        visibleProperty().bind(state.capture().map(capture -> capture.timeline().size() > 1));
        managedProperty().bind(visibleProperty());
        setMinHeight(USE_PREF_SIZE);
        prefHeightProperty()
                .bind(sceneProperty()
                        .flatMap(Scene::heightProperty)
                        .map(height -> Math.max(LEAST_HEIGHT, Math.rint(height.doubleValue() * PART_OF_WINDOW)))
                        .orElse(LEAST_HEIGHT));
        model.data().map(data -> List.of(data.choices(), data.stacking())).subscribe(choices -> listStackings());
        model.data().subscribe(data -> updateTexts());
        state.selection().subscribe(at -> updateTexts());
    }

    private HBox bar() {
        stacking.setAccessibleHelp("Chooses what the timeline stacks");
        ObservableValue<Boolean> hasRange = Bindings.createBooleanBinding(
                () -> state.baselineStep().get() > 0
                        || state.rangeEndStep().get().isPresent(),
                state.baselineStep(),
                state.rangeEndStep());
        Label hint = Labels.of("Click for a moment, drag for a range, scroll to zoom", "muted");
        hint.visibleProperty().bind(chart.hoverProperty());
        // It has only the room that is left over.
        hint.setMinWidth(0);
        hint.setPrefWidth(0);
        hint.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(hint, Priority.ALWAYS);
        var bar = new HBox(
                stacking,
                hint,
                linkWhile(hasRange, "Zoom to range", model::zoomToRange),
                linkWhile(hasRange, "Reset baseline", model::resetBaseline),
                linkWhile(model.zoom().map(Optional::isPresent), "Show all", model::showAll),
                moment);
        bar.getStyleClass().add("timeline-bar");
        return bar;
    }

    private static Hyperlink linkWhile(ObservableValue<Boolean> isOffered, String text, Runnable action) {
        Hyperlink link = Labels.link(text, action);
        link.setMinWidth(USE_PREF_SIZE);
        link.visibleProperty().bind(isOffered);
        link.managedProperty().bind(isOffered);
        return link;
    }

    private void listStackings() {
        TimelineData data = model.data().getValue();
        stacking.offer(data.choices(), data.stacking(), Stacking::label, model::stackBy);
    }

    private void updateTexts() {
        TimelineData data = model.data().getValue();
        long pid = state.selection().get().pid();
        boolean isOfOneProcess = data.stacking() != Stacking.PROCESS && pid != ProcessInfo.ALL;
        stacking.setText(data.series().title()
                + (isOfOneProcess ? " · " + data.capture().process(pid).titleWithPid() : ""));
        moment.setText(model.describe(model.step()));
        chart.setAccessibleText(stacking.getText() + ", at " + moment.getText());
    }
}
