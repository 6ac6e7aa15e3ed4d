package dev.memtally.ui.chart.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.model.Capture;
import dev.memtally.testing.AngleLog;
import dev.memtally.ui.FxTest;
import dev.memtally.ui.chart.TinyCaptures;
import dev.memtally.ui.state.CaptureState;
import java.util.OptionalInt;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.junit.jupiter.api.Test;

class TimelinePaneTest extends FxTest {
    private CaptureState state;

    @Test
    void aClickChoosesTheNearestSnapshotAndTheLegendGivesItsFigures() {
        open(TinyCaptures.growing(11));

        clickOn(at(0.31));

        assertThat(textsIn(".timeline-bar")).contains("3 s · snapshot 4 of 11");
        assertThat(textsIn(".timeline-legend")).containsExactly("malloc", "4.0 MiB", "v8", "15.0 MiB");
    }

    @Test
    void theLegendHasFiguresForAMomentBetweenSamples() {
        open(TinyCaptures.growing(1001));
        moveTo(new Point2D(0, 290));

        for (int step = 1; step <= 4; step++) {
            int chosen = step;
            act(() -> state.selectStep(chosen));
            assertThat(textsIn(".timeline-legend")).contains((12 + step) + ".0 MiB");
        }
    }

    @Test
    void aDragInEitherDirectionSetsTheBaselineAndTheMoment() {
        open(TinyCaptures.growing(11));

        drag(at(0.7)).dropTo(at(0.2));
        settle();

        assertThat(onFx(() -> state.baselineStep().get())).isEqualTo(2);
        assertThat(onFx(() -> state.selection().get().step())).isEqualTo(7);

        clickOn(at(0.9));
        assertThat(onFx(() -> state.rangeEndStep().get())).isEqualTo(OptionalInt.of(7));

        clickOn("Reset baseline");
        assertThat(onFx(() -> state.baselineStep().get())).isZero();
    }

    @Test
    void theKeyboardStepsAndSetsTheBaseline() {
        open(TinyCaptures.growing(11));

        clickOn(at(0.5)).type(KeyCode.LEFT, KeyCode.B, KeyCode.END);

        assertThat(onFx(() -> state.baselineStep().get())).isEqualTo(4);
        assertThat(onFx(() -> state.selection().get().step())).isEqualTo(10);
    }

    @Test
    void theZoomOutlivesANewerCapture() {
        open(TinyCaptures.growing(11));
        drag(at(0.2)).dropTo(at(0.4)).clickOn("Zoom to range");

        act(() -> state.replace(TinyCaptures.growing(50)));
        clickOn(at(0.5));

        assertThat(textsIn(".timeline-bar")).contains("3 s · snapshot 4 of 50", "Show all");
    }

    @Test
    void aProcessThatEndedLeavesTheStack() throws Exception {
        var log = new AngleLog();
        AngleLog.App game = log.start(10, "game");
        game.allocate("Pipeline", 1, 4096);
        log.waitMillis(1000);
        game.die();
        log.start(11, "viewer").allocate("Pipeline", 1, 1024);
        open(log.read());

        assertThat(textsIn(".timeline-legend")).containsExactly("Pipeline", "1.0 KiB");

        clickOn("GPU memory by object type").clickOn("By process").moveTo(new Point2D(0, 290));
        assertThat(textsIn(".timeline-legend")).containsExactly("viewer 11", "1.0 KiB", "game 10", "–");
    }

    @Test
    void oneSnapshotTakesNoRoomUntilASecondComes() {
        TimelinePane pane = open(TinyCaptures.growing(1));
        assertThat(pane.isManaged()).isFalse();

        act(() -> state.replace(TinyCaptures.growing(2)));
        assertThat(pane.isManaged()).isTrue();
    }

    private TimelinePane open(Capture capture) {
        state = onFx(() -> new CaptureState(capture));
        return (TimelinePane) show(1280, 300, () -> new VBox(new TimelinePane(state)))
                .getChildren()
                .get(0);
    }

    /** A part of the way along the axis. */
    private Point2D at(double fraction) {
        settle();
        Region chart = lookup(".timeline-chart").query();
        double width = chart.getWidth() - TimelineChart.LEFT_MARGIN - TimelineChart.RIGHT_MARGIN;
        return chart.localToScreen(TimelineChart.LEFT_MARGIN + fraction * width, 50);
    }
}
