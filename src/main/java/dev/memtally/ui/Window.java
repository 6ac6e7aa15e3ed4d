package dev.memtally.ui;

import dev.memtally.ui.attach.Attaching;
import dev.memtally.ui.attach.Machine;
import dev.memtally.ui.settings.Settings;
import dev.memtally.ui.shell.MainWindow;
import dev.memtally.ui.shell.SystemFileDialogs;
import dev.memtally.ui.workspace.Opening;
import dev.memtally.ui.workspace.Workspace;
import java.io.File;
import java.util.List;
import javafx.application.Application;
import javafx.stage.Stage;

/** The way into the window. */
public final class Window {
    private static final String STANDARD_INPUT = "-";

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
            var workspace = new Workspace(Settings.ofUser(), new SystemFileDialogs(stage));
            Thread.currentThread()
                    .setUncaughtExceptionHandler(
                            (thread, failure) -> workspace.notices().failed("The last action", failure));
            // First, so that the inputs are read while the window is built.
            List<String> inputs = getParameters().getRaw();
            new Opening(workspace)
                    .openFiles(inputs.stream()
                            .filter(input -> !input.equals(STANDARD_INPUT))
                            .map(File::new)
                            .toList());
            var attaching = new Attaching(stage, workspace, Machine.ofUser());
            if (inputs.contains(STANDARD_INPUT)) {
                attaching.readStandardInput(System.in);
            }
            MainWindow.show(stage, workspace, attaching);
            attaching.offerLeftovers();
        }
    }
}
