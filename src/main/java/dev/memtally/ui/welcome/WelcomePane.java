package dev.memtally.ui.welcome;

import dev.memtally.ui.attach.Attaching;
import dev.memtally.ui.state.Latest;
import dev.memtally.ui.widgets.Buttons;
import dev.memtally.ui.widgets.EmptyState;
import dev.memtally.ui.widgets.Labels;
import dev.memtally.ui.widgets.Nodes;
import dev.memtally.ui.workspace.Opening;
import dev.memtally.ui.workspace.Workspace;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.Clipboard;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Invites a drop, and offers the recent files and the samples. */
public final class WelcomePane extends StackPane {
    private static final int MAX_RECENT = 6;

    private final Opening opening;

    public WelcomePane(Workspace workspace, Attaching attaching) {
        opening = new Opening(workspace);
        setId("welcome");
        var page = new VBox(dropZone(attaching));
        page.getStyleClass().add("page");
        List<Node> recent = workspace.settings().recent().stream()
                .limit(MAX_RECENT)
                .map(file -> offer(file, Objects.toString(file.getParent(), "")))
                .toList();
        addSection(page, "Recent", recent);
        String samples = System.getProperty("memtally.samples");
        if (samples != null) {
            new Latest()
                    .submit(
                            () -> Sample.listedIn(Path.of(samples)),
                            found -> addSection(
                                    page,
                                    "Samples",
                                    found.stream()
                                            .map(sample -> offer(sample.file().toFile(), sample.description()))
                                            .toList()));
        }
        ScrollPane scroll = Nodes.scrolling(new StackPane(page));
        getChildren().add(scroll);
    }

    private Node dropZone(Attaching attaching) {
        Button open = Buttons.of("Open files…", opening::chooseFiles);
        open.getStyleClass().add("accent");
        var buttons = new HBox(
                open,
                Buttons.of("Open a folder…", opening::chooseFolder),
                Buttons.of("Paste", () -> opening.paste(Clipboard.getSystemClipboard())),
                attaching.menuButton("Attach to a device or process"));
        buttons.getStyleClass().add("choices");
        var zone = new EmptyState(
                Feather.DOWNLOAD,
                "Drop a capture to see who holds the memory",
                "Chromium traces and heap profiles, Cobalt dumps, logcat with ANGLE's reports, Android's memory "
                        + "reports and bug reports, Fuchsia captures. A folder opens as one timeline.");
        zone.getStyleClass().add("drop-zone");
        zone.getChildren().add(buttons);
        return zone;
    }

    private static void addSection(VBox page, String title, List<Node> offers) {
        if (!offers.isEmpty()) {
            page.getChildren()
                    .add(new VBox(8, Labels.heading(title), new FlowPane(10, 10, offers.toArray(Node[]::new))));
        }
    }

    private Node offer(File file, String description) {
        Button button = Buttons.of("", () -> opening.openFiles(List.of(file)));
        var note = Labels.of(description, "muted", "small");
        note.setWrapText(true);
        note.setPrefHeight(32);
        note.setAlignment(Pos.TOP_LEFT);
        button.setGraphic(new VBox(2, Labels.of(file.getName(), "offer-name"), note));
        button.getStyleClass().add("offer");
        button.setAccessibleText(file.getName() + ". " + description);
        button.setTooltip(Labels.tooltip(description));
        return button;
    }
}
