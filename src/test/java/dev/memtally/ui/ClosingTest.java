package dev.memtally.ui;

import static dev.memtally.testing.Inputs.SAMPLES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.model.Capture;
import dev.memtally.ui.state.Page;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.time.Instant;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClosingTest extends WindowTest {
    @ParameterizedTest
    @CsvSource({"chromium-heap.json,true", "chromium-heap.json,false", "angle-leak.log,false"})
    void aClosedTabFreesItsCapture(String sample, boolean isComparedWith) {
        if (isComparedWith) {
            open(SAMPLES.resolve("cobalt-4k.json"));
            keys(KeyCode.SHORTCUT, KeyCode.DIGIT3);
        }
        open(SAMPLES.resolve(sample));
        var capture = new WeakReference<Capture>(state().capture().get());
        for (Page page : Page.values()) {
            act(() -> state().select(at -> at.withPage(page)));
        }
        click("#processes", "All processes");

        keys(KeyCode.SHORTCUT, KeyCode.W);

        // Timers that were running when the tab closed hold it until they end.
        Instant deadline = Instant.now().plus(Duration.ofSeconds(20));
        while (!capture.refersTo(null) && Instant.now().isBefore(deadline)) {
            settle();
            System.gc();
        }
        assertThat(capture.refersTo(null)).as("the capture was freed").isTrue();
    }
}
