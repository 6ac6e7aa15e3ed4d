package dev.memtally.ui;

import dev.memtally.live.UnsavedRecordings;
import dev.memtally.live.adb.UndoList;
import dev.memtally.testing.StandInAdb;
import dev.memtally.ui.attach.Attaching;
import dev.memtally.ui.attach.Machine;
import dev.memtally.ui.settings.Settings;
import dev.memtally.ui.shell.MainWindow;
import dev.memtally.ui.state.CaptureState;
import dev.memtally.ui.workspace.FileDialogs;
import dev.memtally.ui.workspace.Opening;
import dev.memtally.ui.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.TransferMode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** The base of tests that use the whole window, at its smallest supported size and with settings of its own. */
public abstract class WindowTest extends FxTest {
    @TempDir
    protected Path folder;

    protected Workspace workspace;
    protected Attaching attaching;

    /** The only adb that the window finds. */
    protected final StandInAdb phone = new StandInAdb();

    /** What the user picks in the file dialogs to come. */
    protected final Queue<Path> picks = new ArrayDeque<>();

    @BeforeEach
    void showWindow() {
        act(() -> {
            var settings = new Settings(folder.resolve("window.properties"));
            settings.setNumber("width", 1280);
            settings.setNumber("height", 720);
            workspace = new Workspace(settings, new ScriptedDialogs());
            stage.setX(0);
            stage.setY(0);
            attaching = new Attaching(stage, workspace, machine());
            MainWindow.show(stage, workspace, attaching);
        });
    }

    protected Machine machine() {
        return new Machine(
                new UnsavedRecordings(folder.resolve("unsaved")),
                () -> Optional.of(phone.adb()),
                device -> new UndoList(folder, device.serial()));
    }

    protected void open(Path... inputs) {
        act(() -> new Opening(workspace).open(List.of(inputs)));
    }

    /** Drags files in with the pointer, from the status bar, which stands in for a file manager. */
    protected void drop(Path... files) {
        Node source = lookup("#status").query();
        act(() -> source.setOnDragDetected(event -> source.startDragAndDrop(TransferMode.COPY)
                .setContent(Map.of(
                        DataFormat.FILES, Stream.of(files).map(Path::toFile).toList()))));
        drag(source).moveBy(10, -10).moveBy(0, -60).moveBy(5, -5).drop();
        settle();
    }

    protected CaptureState state() {
        return workspace.front().get().orElseThrow().state();
    }

    /** Clicks the visible control with exactly that text, below the node that a CSS selector finds. */
    protected void click(String selector, String text) {
        settle();
        Node control = lookup(selector)
                .lookup((Node node) -> node instanceof Labeled labeled && text.equals(labeled.getText()))
                .match(WindowTest::isShowing)
                .query();
        clickOn(control);
        settle();
    }

    protected void keys(KeyCode... together) {
        push(together);
        settle();
    }

    private static boolean isShowing(Node node) {
        return node == null || (node.isVisible() && isShowing(node.getParent()));
    }

    private final class ScriptedDialogs implements FileDialogs {
        @Override
        public List<Path> chooseFiles(String title) {
            return chooseFile(title).stream().toList();
        }

        @Override
        public Optional<Path> chooseFile(String title) {
            return Optional.ofNullable(picks.poll());
        }

        @Override
        public Optional<Path> chooseFolder(String title) {
            return chooseFile(title);
        }

        @Override
        public Optional<Path> chooseDestination(String title, String suggestedName) {
            return chooseFile(title);
        }
    }
}
