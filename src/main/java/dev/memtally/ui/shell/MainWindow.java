package dev.memtally.ui.shell;

import dev.memtally.format.InputException;
import dev.memtally.ui.attach.Attaching;
import dev.memtally.ui.settings.Settings;
import dev.memtally.ui.theme.Theme;
import dev.memtally.ui.workspace.Workspace;
import java.io.IOException;
import java.net.URL;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** Puts a workspace on a stage, at the size and in the theme that it had last time. */
public final class MainWindow {
    private static final double MIN_WIDTH = 960;
    private static final double MIN_HEIGHT = 600;

    private MainWindow() {}

    public static void show(Stage stage, Workspace workspace, Attaching attaching) {
        Settings settings = workspace.settings();
        settings.theme().apply();
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double width = sizeOf(settings, "width", MIN_WIDTH, 1440, screen.getWidth());
        double height = sizeOf(settings, "height", MIN_HEIGHT, 900, screen.getHeight());
        stage.setScene(new Scene(new Shell(workspace, attaching), width - 1, height - 1));
        Theme.dress(stage.getScene());
        URL icon = MainWindow.class.getResource("/dev/memtally/ui/icon.png");
        if (icon != null) {
            stage.getIcons().add(new Image(icon.toExternalForm()));
        }
        stage.titleProperty()
                .bind(workspace.ofFront(
                        tab -> tab.state().capture().map(capture -> capture.name() + " – Memtally"), "Memtally"));
        stage.setMinWidth(MIN_WIDTH);
        stage.setMinHeight(MIN_HEIGHT);
        stage.setOnCloseRequest(request -> {
            if (!workspace.closeAll()) {
                request.consume();
            }
        });
        stage.setOnHiding(event -> remember(stage, settings));
        stage.show();
        // Some window managers ignore the size that a first window asks for, and heed only a change after it shows.
        stage.setWidth(width);
        stage.setHeight(height);
        stage.setMaximized(settings.flag("maximized"));
    }

    private static double sizeOf(Settings settings, String key, double least, double usual, double ofScreen) {
        double wanted = settings.number(key, Math.max(usual, ofScreen * 0.75));
        return Math.max(least, Math.min(wanted, ofScreen));
    }

    private static void remember(Stage stage, Settings settings) {
        settings.setTheme(Theme.current().get());
        settings.setFlag("maximized", stage.isMaximized());
        if (!stage.isMaximized()) {
            settings.setNumber("width", stage.getWidth());
            settings.setNumber("height", stage.getHeight());
        }
        try {
            settings.save();
        } catch (IOException failure) {
            // The window is going, so only the terminal is left to tell.
            System.err.println("memtally: the settings were not saved: " + InputException.causeOf(failure) + ".");
        }
    }
}
