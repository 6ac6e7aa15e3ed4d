package dev.memtally.ui.shell;

import dev.memtally.model.Capture;
import dev.memtally.ui.widgets.Labels;
import dev.memtally.ui.workspace.CaptureTab;
import dev.memtally.ui.workspace.Workspace;
import java.util.HashMap;
import java.util.Map;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;

/** The strip of open captures. Its tabs have no content: the shell shows the one in front. */
final class CaptureTabs extends TabPane {
    private final Workspace workspace;
    private final Map<CaptureTab, Tab> headers = new HashMap<>();

    CaptureTabs(Workspace workspace) {
        this.workspace = workspace;
        setId("capture-tabs");
        setAccessibleText("Open captures");
        setMinWidth(0);
        setPrefWidth(0);
        setTabClosingPolicy(TabClosingPolicy.ALL_TABS);
        workspace.tabs().subscribe(this::refresh);
        workspace.front().subscribe(front -> refresh());
    }

    private void refresh() {
        headers.keySet().retainAll(workspace.tabs());
        getTabs().retainAll(headers.values());
        for (CaptureTab tab : workspace.tabs()) {
            if (!headers.containsKey(tab)) {
                Tab header = headerOf(tab);
                headers.put(tab, header);
                getTabs().add(header);
            }
        }
        workspace.withFront(tab -> getSelectionModel().select(headers.get(tab)));
        setFocusTraversable(!getTabs().isEmpty());
    }

    private Tab headerOf(CaptureTab tab) {
        var header = new Tab();
        header.textProperty().bind(tab.state().capture().map(Capture::name));
        header.setTooltip(
                Labels.tooltip(tab.capture().name() + "\n" + tab.capture().kind()));
        tab.origin().badge().ifPresent(header::setGraphic);
        header.setOnSelectionChanged(event -> {
            if (header.isSelected()) {
                workspace.bringToFront(tab);
            }
        });
        header.setOnCloseRequest(request -> {
            request.consume();
            workspace.close(tab);
        });
        return header;
    }
}
