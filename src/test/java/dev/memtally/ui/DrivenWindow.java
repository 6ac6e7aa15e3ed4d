package dev.memtally.ui;

import dev.memtally.live.UnsavedRecordings;
import dev.memtally.live.adb.UndoList;
import dev.memtally.ui.attach.Attaching;
import dev.memtally.ui.attach.Machine;
import dev.memtally.ui.settings.Settings;
import dev.memtally.ui.shell.MainWindow;
import dev.memtally.ui.shell.SystemFileDialogs;
import dev.memtally.ui.state.CaptureState;
import dev.memtally.ui.workspace.Opening;
import dev.memtally.ui.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;

/** The real window with throw-away settings, for programs that drive it. Each step waits for its results. */
public record DrivenWindow(Stage stage, Workspace workspace, Attaching attaching) {

    public static DrivenWindow start(double width, double height) throws IOException {
        Path file = Files.createTempFile("memtally", ".properties");
        file.toFile().deleteOnExit();
        Platform.startup(() -> {});
        DrivenWindow window = Fx.call(() -> {
            var settings = new Settings(file);
            settings.setNumber("width", width);
            settings.setNumber("height", height);
            var stage = new Stage();
            stage.setX(0);
            stage.setY(0);
            var workspace = new Workspace(settings, new SystemFileDialogs(stage));
            var recordings = new UnsavedRecordings(Path.of("target", "recordings"));
            var attaching = new Attaching(stage, workspace, new Machine(recordings, Optional::empty, UndoList::of));
            MainWindow.show(stage, workspace, attaching);
            return new DrivenWindow(stage, workspace, attaching);
        });
        Fx.settle();
        return window;
    }

    public void open(Path input) {
        Fx.run(() -> new Opening(workspace).open(List.of(input)));
        Fx.settle();
    }

    public CaptureState state() {
        return workspace.front().get().orElseThrow().state();
    }

    public void act(Consumer<CaptureState> action) {
        Fx.run(() -> action.accept(state()));
        Fx.settle();
    }

    /** The first node for a CSS selector in the capture that is in front. */
    public Node find(String selector) {
        return stage.getScene().getRoot().lookupAll(".capture").stream()
                .filter(Node::isVisible)
                .findFirst()
                .orElseThrow()
                .lookup(selector);
    }

    public void followFirstFinding() {
        act(state -> find("#overview .finding")
                .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ENTER, false, false, false, false)));
    }

    public void screenshot(Path file) {
        Fx.screenshot(stage.getScene(), file);
    }
}
