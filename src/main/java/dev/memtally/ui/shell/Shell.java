package dev.memtally.ui.shell;

import dev.memtally.ui.attach.Attaching;
import dev.memtally.ui.capture.CapturePane;
import dev.memtally.ui.welcome.WelcomePane;
import dev.memtally.ui.widgets.Nodes;
import dev.memtally.ui.workspace.CaptureTab;
import dev.memtally.ui.workspace.Opening;
import dev.memtally.ui.workspace.Workspace;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** All that is in the window. */
final class Shell extends StackPane {
    private final Workspace workspace;
    private final Attaching attaching;
    private final Map<CaptureTab, CapturePane> panes = new HashMap<>();
    private final StackPane content = new StackPane();

    Shell(Workspace workspace, Attaching attaching) {
        this.attaching = attaching;
        this.workspace = workspace;
        var search = new SearchField(workspace);
        var menus = new Menus(workspace, search::requestFocus, this::frontPane, content);
        var frame = new BorderPane(new NoticeBar(workspace.notices(), content));
        frame.setBottom(new StatusLine(workspace));
        frame.setTop(new VBox(menus.bar(attaching), new Toolbar(workspace, attaching, menus, search)));
        content.setMinSize(0, 0);
        getChildren().addAll(frame, new JobCards(workspace.jobs()), new DropHighlight(this, new Opening(workspace)));

        workspace.front().subscribe(this::show);
        workspace.tabs().subscribe(this::forgetClosedTabs);
        // A filter, since lists, tables and menu buttons keep this key to themselves.
        addEventFilter(KeyEvent.KEY_PRESSED, this::escape);
        addEventFilter(MouseEvent.MOUSE_PRESSED, this::travel);
    }

    private Optional<CapturePane> frontPane() {
        return workspace.front().get().map(panes::get);
    }

    private void show(Optional<CaptureTab> front) {
        content.getChildren().removeIf(WelcomePane.class::isInstance);
        Nodes.showOnly(
                content,
                front.<Node>map(tab -> panes.computeIfAbsent(tab, this::paneOf))
                        .orElseGet(() -> new WelcomePane(workspace, attaching)));
        frontPane().ifPresent(CapturePane::focusProcesses);
    }

    private CapturePane paneOf(CaptureTab tab) {
        return new CapturePane(tab, workspace);
    }

    private void forgetClosedTabs() {
        panes.keySet().retainAll(workspace.tabs());
        content.getChildren().removeIf(pane -> pane instanceof CapturePane && !panes.containsValue(pane));
    }

    private void escape(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE) {
            workspace.jobs().cancelAll();
            workspace.notices().dismiss();
        }
    }

    private void travel(MouseEvent event) {
        if (event.getButton() == MouseButton.BACK) {
            workspace.withFront(tab -> tab.state().goBack());
        } else if (event.getButton() == MouseButton.FORWARD) {
            workspace.withFront(tab -> tab.state().goForward());
        }
    }
}
