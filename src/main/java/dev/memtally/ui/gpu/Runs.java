package dev.memtally.ui.gpu;

import dev.memtally.analysis.gpu.RunJudgement;
import dev.memtally.model.Capture;
import dev.memtally.ui.state.CaptureState;
import dev.memtally.ui.state.Latest;
import java.util.List;
import java.util.Set;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The runs of a capture's GPU log, judged off the JavaFX thread. */
final class Runs {
    private Runs() {}

    /** By the index of the run. It follows the capture, and what the user says of clean shutdowns. */
    static ObservableValue<List<RunJudgement>> judged(CaptureState state) {
        var judged = new SimpleObjectProperty<List<RunJudgement>>(List.of());
        var work = new Latest();
        Runnable load = () -> {
            Capture capture = state.capture().get();
            Set<Integer> clean = state.cleanRuns().get();
            work.submit(() -> judge(capture, clean), judged::set);
        };
        state.capture().subscribe(capture -> load.run());
        state.cleanRuns().subscribe((old, clean) -> load.run());
        return judged;
    }

    private static List<RunJudgement> judge(Capture capture, Set<Integer> clean) {
        return capture.gpuLog().stream()
                .flatMap(log -> log.runs().stream().map(run -> RunJudgement.of(log, run, clean.contains(run.index()))))
                .toList();
    }
}
