package dev.memtally.ui.findings;

import dev.memtally.analysis.findings.Finding;
import dev.memtally.analysis.findings.Findings;
import dev.memtally.model.Capture;
import dev.memtally.ui.state.CaptureState;
import dev.memtally.ui.state.Latest;
import dev.memtally.ui.state.Selection;
import dev.memtally.ui.widgets.Clipboards;
import java.util.List;
import java.util.Set;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.util.Duration;

/** A capture's findings. While it grows they are worked out once a second, which is as fast as anyone reads. */
public final class FindingsModel {
    private final CaptureState state;
    private final ObjectProperty<List<Finding>> findings = new SimpleObjectProperty<>(List.of());
    private final Latest finding = new Latest();
    private final PauseTransition rest = new PauseTransition(Duration.seconds(1));
    private boolean isStale;

    public FindingsModel(CaptureState state) {
        this.state = state;
        rest.setOnFinished(event -> {
            if (isStale) {
                onNewCapture();
            }
        });
        state.capture().subscribe((old, capture) -> onNewCapture());
        state.targetPercent().subscribe((old, target) -> refresh());
        state.cleanRuns().subscribe((old, runs) -> refresh());
        refresh();
    }

    public void copyAll() {
        Clipboards.copy(Findings.text(findings.get()));
    }

    ReadOnlyObjectProperty<List<Finding>> findings() {
        return findings;
    }

    void follow(Finding chosen) {
        state.select(at -> {
            Selection there = chosen.node().map(at::withNode).orElse(at);
            boolean staysLive = state.following().get() && isStale;
            return staysLive ? there : there.withStep(chosen.step().orElse(at.step()));
        });
    }

    private void onNewCapture() {
        isStale = rest.getStatus() == Animation.Status.RUNNING;
        if (!isStale) {
            refresh();
            rest.playFromStart();
        }
    }

    private void refresh() {
        Capture capture = state.capture().get();
        double target = state.targetPercent().get();
        Set<Integer> cleanRuns = state.cleanRuns().get();
        finding.submit(() -> Findings.of(capture, target, run -> cleanRuns.contains(run.index())), findings::set);
    }
}
