package dev.memtally.ui.gpu;

import dev.memtally.analysis.gpu.RunJudgement;
import dev.memtally.model.Capture;
import dev.memtally.model.View;
import dev.memtally.model.gpu.GpuRun;
import dev.memtally.ui.state.CaptureState;
import dev.memtally.ui.widgets.Cells;
import dev.memtally.ui.widgets.Labels;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Each life of a process in the GPU log, with its verdict. Without a log it takes no room. */
public final class RunList extends VBox {
    private static final double ROW_HEIGHT = 24;
    private static final int MOST_ROWS_IN_SIGHT = 7;

    private final CaptureState state;
    private final ListView<RunJudgement> list = new ListView<>();

    public RunList(CaptureState state) {
        this.state = state;
        getStyleClass().add("run-list");
        list.setAccessibleText("Runs");
        list.setFixedCellSize(ROW_HEIGHT);
        list.setMinHeight(USE_PREF_SIZE);
        list.setCellFactory(unused -> new RunCell());
        list.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ENTER) {
                open(list.getSelectionModel().getSelectedItem());
            }
        });
        list.focusedProperty().subscribe(isFocused -> {
            if (!isFocused) {
                list.getSelectionModel().clearSelection();
            }
        });
        getChildren().addAll(Labels.heading("Runs"), list);
        managedProperty().bind(visibleProperty());
        Runs.judged(state).subscribe(this::show);
    }

    private void show(List<RunJudgement> runs) {
        int selected = list.getSelectionModel().getSelectedIndex();
        list.getItems().setAll(runs);
        list.getSelectionModel().select(selected);
        list.setPrefHeight(Math.min(runs.size(), MOST_ROWS_IN_SIGHT) * ROW_HEIGHT + 2);
        setVisible(!runs.isEmpty());
    }

    /** A run whose pid was used again is seen only up to its own end, so the moment moves there. */
    private void open(@Nullable RunJudgement judged) {
        if (judged == null) {
            return;
        }
        GpuRun run = judged.run();
        Capture capture = state.capture().get();
        boolean isReplaced = list.getItems().stream()
                .anyMatch(other -> other.run().pid() == run.pid() && other.run().index() > run.index());
        int step = capture.timeline().stepOfLogPosition(isReplaced ? run.endPosition() : run.startPosition() + 1);
        state.select(at -> at.withView(View.GPU, false)
                .withPid(run.pid())
                .withStep(isReplaced ? step : at.step() < step ? Integer.MAX_VALUE : at.step()));
    }

    /** A log that starts after the app does not name it, but polled output may. */
    private String nameOf(GpuRun run) {
        String name = run.name().isEmpty() && !run.ended()
                ? state.capture().get().process(run.pid()).name()
                : run.name();
        return name.isEmpty() ? RunStatus.titleOf(run) : name;
    }

    private final class RunCell extends ListCell<RunJudgement> {
        private final Label name = Labels.of("");
        private final Label status = Labels.rigid("", "toned", "small");
        private final HBox row = new HBox(6, name, Labels.spacer(), status);

        RunCell() {
            setPrefWidth(0);
            row.setAlignment(Pos.CENTER_LEFT);
            setOnMouseClicked(event -> open(getItem()));
            Cells.explainOnHover(
                    this,
                    () -> getItem() == null
                            ? ""
                            : RunStatus.titleOf(getItem().run()) + ": "
                                    + getItem().sentence());
        }

        @Override
        protected void updateItem(@Nullable RunJudgement judged, boolean isEmpty) {
            super.updateItem(judged, isEmpty);
            setGraphic(judged == null ? null : row);
            if (judged != null) {
                name.setText(nameOf(judged.run()));
                status.setText(RunStatus.of(judged));
                RunStatus.toneOf(judged).applyTo(status);
                setAccessibleText(name.getText() + ", " + status.getText());
            }
        }
    }
}
