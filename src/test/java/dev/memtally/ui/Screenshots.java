package dev.memtally.ui;

import dev.memtally.model.ProcessInfo;
import dev.memtally.model.View;
import dev.memtally.testing.Inputs;
import dev.memtally.ui.state.Page;
import dev.memtally.ui.theme.Theme;
import java.io.IOException;
import java.nio.file.Path;
import javafx.application.Platform;
import javafx.scene.control.TreeTableView;

/** Writes the manual's pictures to {@code docs/images}, from the real window on the samples. */
public final class Screenshots {
    private static final Path IMAGES = Path.of("docs", "images");

    private Screenshots() {}

    public static void main(String[] args) throws IOException {
        try {
            DrivenWindow window = DrivenWindow.start(1440, 900);
            window.open(Inputs.SAMPLES.resolve("chromium-leak.pftrace.gz"));
            window.screenshot(IMAGES.resolve("overview.png"));
            window.followFirstFinding();
            window.screenshot(IMAGES.resolve("window.png"));
            window.act(state -> {
                state.selectProcess(ProcessInfo.ALL);
                state.select(at -> at.withPage(Page.COMPARE));
            });
            window.screenshot(IMAGES.resolve("compare.png"));

            window.open(Inputs.SAMPLES.resolve("angle-leak.log"));
            Fx.run(Theme.DARK::apply);
            window.act(state -> state.select(at -> at.withView(View.GPU, false)));
            // The first leaked objects, below the run and its failed allocation.
            window.act(state -> ((TreeTableView<?>) window.find(".gpu-pane .result-table"))
                    .getSelectionModel()
                    .select(2));
            window.screenshot(IMAGES.resolve("gpu.png"));
        } finally {
            Platform.exit();
        }
    }
}
