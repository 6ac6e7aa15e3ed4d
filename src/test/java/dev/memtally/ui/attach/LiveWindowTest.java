package dev.memtally.ui.attach;

import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.live.adb.AdbSource;
import dev.memtally.ui.Fx;
import dev.memtally.ui.WindowTest;
import dev.memtally.ui.theme.Theme;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.testfx.util.WaitForAsyncUtils;

/** The base of tests that attach the window to something. */
abstract class LiveWindowTest extends WindowTest {
    static final String GAME = "com.example.game";
    static final int GAME_PID = 4321;

    private static final Duration PATIENCE = Duration.ofSeconds(60);

    @AfterEach
    void closeDialogsAndRecordings() {
        act(() -> List.copyOf(Window.getWindows()).stream()
                .filter(window -> !window.equals(stage))
                .forEach(Window::hide));
        act(() -> workspace.tabs().forEach(tab -> tab.origin().close()));
    }

    void chooseFromAttachMenu(String text) {
        act(() -> attaching.menuItems().stream()
                .filter(item -> text.equals(item.getText()))
                .findFirst()
                .orElseThrow()
                .fire());
    }

    /** Attaches to the game on the phone. It is polled once, and then only on "Dump now". */
    void attachToPhone() throws IOException {
        var source = new AdbSource(phone.adb().choose(Optional.empty()), Optional.of(GAME));
        act(() -> attaching.start(source, Optional.of(Duration.ofHours(1))));
    }

    /** Presses a button of the dialog on top, which may open another and wait for it. */
    void answer(String text) {
        Platform.runLater(buttonInDialog(text)::fire);
        settle();
    }

    Button buttonInDialog(String text) {
        await(() -> assertThat(dialogText()).contains(text));
        return from(dialog().getRoot())
                .lookup((Node node) -> node instanceof Button button && text.equals(button.getText()))
                .queryButton();
    }

    Scene dialog() {
        return onFx(
                () -> Window.getWindows().get(Window.getWindows().size() - 1).getScene());
    }

    String dialogText() {
        settle();
        Scene scene = dialog();
        return String.join("\n", onFx(() -> Fx.textsIn(scene.getRoot(), ".dialog-pane")));
    }

    void awaitText(String selector, String part) {
        await(() -> assertThat(String.join("\n", textsIn(selector))).contains(part));
    }

    void awaitInDialog(String part) {
        await(() -> assertThat(dialogText()).contains(part));
    }

    /** Of the window on top, in both themes. */
    void screenshots(String name) {
        Scene scene = dialog();
        for (Theme theme : List.of(Theme.DARK, Theme.LIGHT)) {
            act(theme::apply);
            Fx.screenshot(
                    scene,
                    Path.of("target", "screenshots", name + "-" + theme.name().toLowerCase(Locale.ROOT) + ".png"));
        }
    }

    /** Repeats a check until it passes. */
    static void await(Runnable check) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (true) {
            try {
                check.run();
                return;
            } catch (AssertionError notYet) {
                if (System.nanoTime() > deadline) {
                    throw notYet;
                }
                WaitForAsyncUtils.sleep(40, TimeUnit.MILLISECONDS);
            }
        }
    }
}
