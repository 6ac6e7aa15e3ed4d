package dev.memtally.ui;

import dev.memtally.ui.theme.Theme;
import java.util.List;
import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;

/** The way into the window. */
public final class Window {
    private Window() {}

    /** There is no screen to open a window on. */
    public static final class NoDisplayException extends Exception {
        private static final long serialVersionUID = 1L;

        NoDisplayException(Throwable cause) {
            super("There is no display to open the window on.", cause);
        }
    }

    /** Opens the window on some files and folders, and returns when the user has closed it. */
    public static void open(List<String> inputs) throws NoDisplayException {
        try {
            Application.launch(App.class, inputs.toArray(String[]::new));
        } catch (UnsupportedOperationException noDisplay) {
            throw new NoDisplayException(noDisplay);
        }
    }

    /** Public because JavaFX makes it by reflection. */
    public static final class App extends Application {
        @Override
        public void start(Stage stage) {
            stage.setScene(new Scene(new StackPane()));
            Theme.dress(stage.getScene());
            stage.show();
        }
    }
}
