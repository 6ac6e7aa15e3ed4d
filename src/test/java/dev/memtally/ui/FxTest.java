package dev.memtally.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.ui.theme.Theme;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Logger;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.testfx.framework.junit5.ApplicationTest;

/** The base of tests that show something. Any CSS warning fails the test that caused it. */
public abstract class FxTest extends ApplicationTest {
    private static final Logger CSS_LOG = Logger.getLogger("javafx.css");

    private final List<String> cssWarnings = new CopyOnWriteArrayList<>();
    protected Stage stage;

    @Override
    public void start(Stage primary) {
        CSS_LOG.setFilter(entry -> cssWarnings.add(entry.getMessage()));
        Theme.LIGHT.apply();
        stage = new Stage();
    }

    @AfterEach
    void closeWithoutCssWarnings() {
        settle();
        interact(stage::hide);
        assertThat(cssWarnings).isEmpty();
    }

    /** Builds some content on the JavaFX thread, and shows it in the app's style. */
    protected <T extends Parent> T show(double width, double height, Callable<T> content) {
        T root = onFx(content);
        interact(() -> {
            stage.setScene(new Scene(root, width, height));
            Theme.dress(stage.getScene());
            stage.setX(0);
            stage.setY(0);
            stage.show();
        });
        settle();
        return root;
    }

    protected static <T> T onFx(Callable<T> question) {
        return Fx.call(question);
    }

    /** Does something on the JavaFX thread, and waits for all that follows from it. */
    protected void act(Runnable action) {
        Fx.run(action);
        settle();
    }

    /** Waits until background work is done and its results are laid out. */
    protected void settle() {
        Fx.settle();
    }

    /** The visible text below the first node that a CSS selector finds, in the order of the scene graph. */
    protected List<String> textsIn(String selector) {
        settle();
        return onFx(() -> Fx.textsIn(stage.getScene().getRoot(), selector));
    }

    /** Writes {@code target/screenshots/NAME.png}. */
    protected void screenshot(String name) {
        Fx.screenshot(stage.getScene(), Path.of("target", "screenshots", name + ".png"));
    }
}
