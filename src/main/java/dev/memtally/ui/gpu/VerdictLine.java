package dev.memtally.ui.gpu;

import dev.memtally.analysis.gpu.RunJudgement;
import dev.memtally.analysis.gpu.Verdict;
import dev.memtally.ui.widgets.Cells;
import dev.memtally.ui.widgets.Labels;
import java.util.Optional;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** One run's verdict, and the switch by which the user turns what it still holds into a leak. */
final class VerdictLine extends HBox {
    private final Label verdict = Labels.rigid("", "toned", "strong");
    private final Label sentence = Labels.of("", "muted");
    private final CheckBox isClean = new CheckBox("This run shut down cleanly");
    private Optional<RunJudgement> shown = Optional.empty();

    VerdictLine(GpuModel model) {
        getStyleClass().add("pane-note");
        getChildren().addAll(verdict, sentence, Labels.spacer(), isClean);
        managedProperty().bind(visibleProperty());
        isClean.managedProperty().bind(isClean.visibleProperty());
        isClean.setMinWidth(USE_PREF_SIZE);
        isClean.setOnAction(
                event -> shown.ifPresent(judged -> model.setShutDownCleanly(judged.run(), isClean.isSelected())));
        Cells.explainOnHover(sentence, sentence::getText);
        Cells.explainOnHover(
                isClean,
                () ->
                        "Few logs show a shutdown. If you know that the app tore down its graphics, what it still held is a leak.");
    }

    void show(Optional<RunJudgement> run, boolean isNamed) {
        shown = run;
        setVisible(run.isPresent());
        run.ifPresent(judged -> {
            verdict.setText(judged.verdict().label());
            RunStatus.toneOf(judged).applyTo(verdict);
            sentence.setText((isNamed ? RunStatus.titleOf(judged.run()) + ": " : "") + judged.sentence());
            boolean isLeakByChoice =
                    judged.verdict() == Verdict.LEAK && !judged.run().terminated();
            isClean.setSelected(isLeakByChoice);
            isClean.setVisible(isLeakByChoice || judged.verdict() == Verdict.OUTSTANDING);
        });
    }
}
