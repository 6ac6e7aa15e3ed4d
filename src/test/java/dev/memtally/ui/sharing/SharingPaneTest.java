package dev.memtally.ui.sharing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.model.Capture;
import dev.memtally.model.NodePath;
import dev.memtally.model.NodeRef;
import dev.memtally.model.View;
import dev.memtally.testing.AngleLog;
import dev.memtally.ui.FxTest;
import dev.memtally.ui.chart.TinyCaptures;
import dev.memtally.ui.state.CaptureState;
import dev.memtally.ui.state.Page;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class SharingPaneTest extends FxTest {
    private CaptureState state;

    @Test
    void aSetOpensDownToTheNodesThatHoldItsBlocks() throws Exception {
        var log = new AngleLog();
        log.start(10, "camera").allocate("Device Memory", 0x2a, 8 << 20);
        log.start(11, "viewer").importBuffer(0x2a, 8 << 20);
        open(log.read());
        assertThat(textsIn(".result-table"))
                .containsSequence("camera 10 and viewer 11", "8.0 MiB")
                .containsSequence("Charged to camera 10", "8.0 MiB")
                .containsSequence("Charged to viewer 11", "0 B");

        expand("1 block");
        expand("Device Memory 2a");
        clickOn("viewer 11: imported/Device Memory");

        assertThat(onFx(() -> state.selection().get().node()))
                .isEqualTo(new NodeRef(11, View.GPU, NodePath.of("imported", "Device Memory")));
    }

    @Test
    void withoutSharingItSaysWhichInputsTellOfIt() {
        open(TinyCaptures.growing(1));

        assertThat(textsIn(".empty-state")).anyMatch(text -> text.contains("dmabuf_dump"));
    }

    private void expand(String row) {
        clickOn(row).type(KeyCode.RIGHT);
        settle();
    }

    private void open(Capture capture) {
        state = onFx(() -> new CaptureState(capture));
        act(() -> state.select(at -> at.withPage(Page.SHARING)));
        show(900, 400, () -> new SharingPane(state));
    }
}
