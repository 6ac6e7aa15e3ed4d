package dev.memtally.ui.chart.gauge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.analysis.Gauge;
import dev.memtally.model.Snapshot;
import dev.memtally.model.View;
import dev.memtally.ui.FxTest;
import dev.memtally.ui.chart.TinyCaptures;
import dev.memtally.ui.chart.gauge.DialScale.Arc;
import dev.memtally.ui.state.CaptureState;
import dev.memtally.ui.theme.Swatch;
import java.util.List;
import java.util.Map;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class GaugePaneTest extends FxTest {
    @Test
    void aTypedTargetChangesTheVerdictAndNonsenseDoesNot() {
        open(attributing(75));
        assertThat(textsIn(".gauge-pane"))
                .contains("75.0%", "of 100.0 MiB RSS", "Below the target", "Unexplained", "25.0 MiB");

        doubleClickOn(".gauge-target").write("72,5").type(KeyCode.ENTER);
        assertThat(textsIn(".gauge-pane")).contains("Meets the target");

        push(KeyCode.SHORTCUT, KeyCode.A).write("900").type(KeyCode.ENTER);
        assertThat(textsIn(".gauge-pane")).contains("Meets the target", "72.5");
    }

    @Test
    void overAHundredPercentIsNeitherClampedNorAPass() {
        open(attributing(125));

        assertThat(textsIn(".gauge-pane"))
                .contains("125.0%", "Exceeds resident")
                .doesNotContain("Meets the target");
    }

    @Test
    void theDialStretchesToShowTheExcess() {
        var attributed = new Gauge.Part(Gauge.Role.ATTRIBUTED, "Allocators", 125);
        var scale = new DialScale(new Gauge.Reading(1, View.ALLOCATORS, attributed, 100, "RSS", List.of()));

        assertThat(scale.arcs()).containsExactly(new Arc(Swatch.AMOUNT, 0, 0.8), new Arc(Swatch.WARNING, 0.8, 1));
    }

    @Test
    void withoutAFigureItSaysWhy() {
        open(Snapshot.builder()
                .put(TinyCaptures.PID, View.OS, TinyCaptures.resident(100))
                .build());

        assertThat(textsIn(".gauge-pane"))
                .contains("–", "Not applicable")
                .anyMatch(text -> text.contains("allocator data"));
    }

    private static Snapshot attributing(int percent) {
        return TinyCaptures.allocators(Map.of("malloc", percent))
                .put(TinyCaptures.PID, View.OS, TinyCaptures.resident(100))
                .build();
    }

    private void open(Snapshot snapshot) {
        show(
                300,
                300,
                () -> new GaugePane(new CaptureState(
                        TinyCaptures.named("dump").snapshot(snapshot).build())));
    }
}
