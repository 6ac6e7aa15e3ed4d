package dev.memtally.ui.gpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.model.Capture;
import dev.memtally.model.NodePath;
import dev.memtally.model.View;
import dev.memtally.testing.AngleLog;
import dev.memtally.ui.FxTest;
import dev.memtally.ui.results.ResultTable;
import dev.memtally.ui.state.CaptureState;
import java.util.OptionalInt;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import org.junit.jupiter.api.Test;

class GpuPaneTest extends FxTest {
    private final AngleLog log = new AngleLog();
    private final AngleLog.App game = log.start(10, "game");
    private CaptureState state;

    @Test
    void aLeakedObjectLeadsToItsLogLine() throws Exception {
        game.call("glBufferData");
        game.release(game.allocate("Device Memory", 0xa1, 8192));
        game.call("glDrawElements");
        game.allocate("Descriptor Pool", 0x8f3a, 4096);
        game.call("eglTerminate");
        game.die();
        open(log.read());
        assertThat(textsIn(".run-list")).contains("game", "ended · 1 leaked");

        clickOn("glDrawElements · Descriptor Pool").type(KeyCode.RIGHT);
        settle();
        clickOn("id 8f3a");

        settle();
        LogLines lines = lookup(".log-lines").query();
        assertThat(lines.getSelectionModel().getSelectedItem().text()).contains("Allocate", "id=8f3a");
        assertThat(textsIn(".log-lines")).anyMatch(line -> line.contains("glDrawElements("));
    }

    @Test
    void aCleanShutdownTurnsWhatIsHeldIntoALeak() throws Exception {
        game.allocate("Pipeline", 1, 4096);
        game.die();
        open(log.read());
        assertThat(textsIn(".pane-note")).contains("Still held");

        clickOn("This run shut down cleanly");

        assertThat(textsIn(".pane-note")).contains("Leak");
        assertThat(textsIn(".run-list")).contains("ended · 1 leaked");
    }

    @Test
    void aRangeAndATypeNarrowTheListToWhatIsStillHeldLater() throws Exception {
        game.allocate("Pipeline", 1, 1024);
        AngleLog.Held brief = game.allocate("Pipeline", 2, 2048);
        game.allocate("Pipeline", 3, 4096);
        game.allocate("Image", 4, 8192);
        Capture soFar = log.read();
        game.allocate("Pipeline", 5, 16384);
        game.release(brief);
        open(log.read());
        int rangeEnd = soFar.gpuLog().orElseThrow().eventCount() - 1;

        act(() -> {
            state.baselineStep().set(rangeEnd - 3);
            state.rangeEndStep().set(OptionalInt.of(rangeEnd));
        });
        assertThat(textsIn(".pane-bar")).contains("2 objects, 12.0 KiB", "Allocated in the dragged range");

        act(() -> state.selectPath(NodePath.of("allocated", "Pipeline")));
        assertThat(textsIn(".pane-bar")).contains("Pipeline: not freed", "1 object, 4.0 KiB");
    }

    @Test
    void aLongListIsFoldedAndKeepsItsExpansionAndSelectionAsTheLogGrows() throws Exception {
        for (int id = 1; id <= 20; id++) {
            game.allocate("Pipeline", id, 1024);
        }
        open(log.read());
        clickOn("Pipeline").type(KeyCode.RIGHT);
        assertThat(textsIn(".result-table")).contains("8 more");
        clickOn("id 2");

        game.allocate("Pipeline", 21, 1024);
        game.allocate("Image", 22, 1 << 20);
        game.fail("Device Memory", 1 << 30);
        Capture later = log.read();
        act(() -> state.replace(later));

        assertThat(textsIn(".result-table")).contains("1 failed allocation", "Image", "9 more");
        ResultTable<LogPlace> table = lookup(".result-table").query();
        assertThat(table.getSelectionModel()
                        .getSelectedItem()
                        .getValue()
                        .values()
                        .get(0)
                        .text())
                .isEqualTo("id 2");
    }

    private void open(Capture capture) {
        state = onFx(() -> new CaptureState(capture));
        act(() -> state.select(at -> at.withView(View.GPU, false)));
        show(1100, 900, () -> new BorderPane(new GpuPane(state), null, null, null, new RunList(state)));
    }
}
