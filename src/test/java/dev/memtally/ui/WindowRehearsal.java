package dev.memtally.ui;

import dev.memtally.model.View;
import dev.memtally.ui.state.Page;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javafx.application.Platform;

/**
 * Shows every page of a few samples. The build runs it without a display to list the classes that the
 * window loads. From that list it makes a class-data archive, with which the window and each first page show sooner.
 */
public final class WindowRehearsal {
    private static final List<String> SAMPLES = List.of(
            "chromium-leak.pftrace.gz", "chromium-heap.json", "angle-leak.log", "fuchsia-device.json", "smaps-series");

    private WindowRehearsal() {}

    public static void main(String[] args) throws IOException {
        // Where JavaFX fails to start, its threads would keep the build waiting for ever.
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            failure.printStackTrace(System.err);
            System.exit(1);
        });
        DrivenWindow window = DrivenWindow.start(1280, 720);
        for (String sample : SAMPLES) {
            window.open(Path.of("sample-dumps", sample));
            showEveryPage(window);
        }
        Platform.exit();
    }

    private static void showEveryPage(DrivenWindow window) {
        window.followFirstFinding();
        window.act(state -> state.searchText().set("a"));
        for (Page page : Page.values()) {
            window.act(state -> state.select(at -> at.withPage(page)));
        }
        for (View view : Fx.call(() -> window.state().capture().get().views())) {
            window.act(state -> state.select(at -> at.withView(view, false)));
        }
        Fx.run(() -> window.stage().getScene().snapshot(null));
    }
}
