package dev.memtally.ui.attach;

import dev.memtally.live.LiveException;
import dev.memtally.live.LiveSource;
import dev.memtally.live.Session;
import dev.memtally.live.follow.FollowedPath;
import dev.memtally.live.follow.StandardInput;
import dev.memtally.live.local.LocalProcess;
import dev.memtally.ui.state.Latest;
import dev.memtally.ui.widgets.Buttons;
import dev.memtally.ui.workspace.CaptureTab;
import dev.memtally.ui.workspace.Opening;
import dev.memtally.ui.workspace.Workspace;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.stage.Window;

/** Every way of attaching to a live source. Each ends in a tab that records. */
public final class Attaching {
    private final Window owner;
    private final Workspace workspace;
    private final Machine machine;

    public Attaching(Window owner, Workspace workspace, Machine machine) {
        this.owner = owner;
        this.workspace = workspace;
        this.machine = machine;
    }

    public List<MenuItem> menuItems() {
        MenuItem process = Buttons.item("Process on this computer (Linux)…", () -> new ProcessDialog(this).show());
        process.setDisable(!LocalProcess.isSupported());
        return List.of(
                Buttons.item("App on an Android device…", () -> new DeviceDialog(this, DeviceUse.APP).show()),
                Buttons.item(
                        "Chromium or Cobalt on an Android device…",
                        () -> new DeviceDialog(this, DeviceUse.DEVTOOLS).show()),
                new SeparatorMenuItem(),
                Buttons.item("Chromium or Cobalt on this computer…", () -> new PortDialog(this).show()),
                process,
                new SeparatorMenuItem(),
                Buttons.item(
                        "Growing log file…",
                        () -> follow(workspace.dialogs().chooseFile("Follow a log file as it grows"))),
                Buttons.item(
                        "Filling folder…",
                        () -> follow(workspace.dialogs().chooseFolder("Follow a folder as it fills"))));
    }

    public MenuButton menuButton(String text) {
        MenuButton button = Buttons.menu(text);
        button.getItems().setAll(menuItems());
        return button;
    }

    /** Follows a log for as long as it comes. Anything else is read to its end, like a file. */
    public void readStandardInput(InputStream in) {
        workspace
                .jobs()
                .start(
                        "Waiting for standard input",
                        progress -> StandardInput.sniff(in),
                        input -> input.asLog()
                                .ifPresentOrElse(
                                        log -> start(log, Optional.empty()),
                                        () -> new Opening(workspace).open(input.asSource())));
    }

    /** Offers the recordings that an earlier run of the program left unsaved. */
    public void offerLeftovers() {
        new Latest()
                .submit(
                        () -> Answer.to(machine.recordings()::recover),
                        found -> found.value()
                                .ifPresentOrElse(
                                        left -> Leftover.offer(this, left),
                                        () -> workspace.notices().error(found.problem())));
    }

    /** Without an interval, the source's usual one applies. */
    public void start(LiveSource source, Optional<Duration> interval) {
        workspace.notices().dismiss();
        try {
            var model = new LiveModel(Session.start(source, machine.recordings().create(), interval));
            workspace.add(new CaptureTab(model.state(), new LiveOrigin(this, model)));
        } catch (LiveException failure) {
            workspace.notices().error(failure.getMessage());
        }
    }

    Window owner() {
        return owner;
    }

    Workspace workspace() {
        return workspace;
    }

    Machine machine() {
        return machine;
    }

    private void follow(Optional<Path> fileOrFolder) {
        fileOrFolder.ifPresent(path -> start(new FollowedPath(path), Optional.empty()));
    }
}
