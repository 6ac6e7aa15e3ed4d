package dev.memtally.ui.capture;

import dev.memtally.model.Lazy;
import dev.memtally.model.Metric;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import dev.memtally.ui.chart.tree.TreeChartPane;
import dev.memtally.ui.details.FigureList;
import dev.memtally.ui.gpu.GpuPane;
import dev.memtally.ui.settings.RememberedSplit;
import dev.memtally.ui.settings.Settings;
import dev.memtally.ui.state.CaptureState;
import dev.memtally.ui.state.Page;
import dev.memtally.ui.state.Selection;
import dev.memtally.ui.state.Shown;
import dev.memtally.ui.table.TreeTable;
import dev.memtally.ui.widgets.Breadcrumb;
import dev.memtally.ui.widgets.Buttons;
import dev.memtally.ui.widgets.EmptyState;
import dev.memtally.ui.widgets.Nodes;
import dev.memtally.ui.widgets.Segments;
import java.util.List;
import java.util.function.UnaryOperator;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The page of a view: its table above a chart, or above a GPU log's objects. */
final class ViewPage extends VBox {
    private final CaptureState state;
    private final TreeTable table;
    private final Lazy<Node> chart;
    private final Lazy<Node> gpu;
    private final RememberedSplit split;
    private final StackPane body = new StackPane();
    private final StackPane below = new StackPane();
    private final FigureList figures = new FigureList();
    private final EmptyState nothing = new EmptyState(Feather.INBOX, "", "");
    private final Button showAll;
    private final MenuButton metricPicker = Buttons.menu("");
    private final Node direction;
    private final HBox controls;

    ViewPage(CaptureState state, Settings settings) {
        this.state = state;
        table = new TreeTable(state);
        chart = Lazy.of(() -> new TreeChartPane(state));
        gpu = Lazy.of(() -> new GpuPane(state));
        split = new RememberedSplit(settings, Orientation.VERTICAL);
        split.getItems().add(table);
        table.setMinHeight(80);
        below.setMinHeight(0);
        showAll = Buttons.of("Show all processes", () -> state.selectProcess(ProcessInfo.ALL));
        nothing.getChildren().add(showAll);
        direction = Segments.of(
                List.of(false, true),
                isBottomUp -> isBottomUp ? "Bottom-up" : "Top-down",
                state.selection().map(Selection::isBottomUp),
                isBottomUp -> state.select(at -> at.withView(at.view(), isBottomUp)));
        metricPicker.setId("metric");
        metricPicker.setAccessibleHelp("Chooses the metric");
        metricPicker.setOnShowing(event -> listMetrics());
        controls = new HBox(8, direction, metricPicker, table.columnMenu());
        controls.setMinWidth(USE_PREF_SIZE);
        var bar = new HBox(breadcrumb(), controls);
        bar.getStyleClass().add("pane-bar");
        body.setMinHeight(0);
        setVgrow(body, Priority.ALWAYS);
        getChildren().addAll(bar, body);
        state.shown().when(state.isOn(Page.VIEW)).subscribe(this::show);
    }

    TreeTable table() {
        return table;
    }

    private Breadcrumb breadcrumb() {
        var breadcrumb = new Breadcrumb(path -> state.select(at -> at.withPath(path)));
        breadcrumb.setId("breadcrumb");
        Runnable refresh = () -> {
            Shown shown = state.shown().get();
            breadcrumb.show(
                    shown.capture().process(shown.pid()).title(),
                    state.selection().get().path(),
                    shown.tree().map(Tree::labels).orElse(UnaryOperator.identity()));
        };
        state.shown().subscribe(shown -> refresh.run());
        state.selection().map(Selection::path).subscribe((old, path) -> refresh.run());
        return breadcrumb;
    }

    private void show(Shown shown) {
        boolean hasRows = shown.tree().filter(tree -> tree.size() > 1).isPresent();
        controls.setVisible(hasRows);
        Nodes.setShown(direction, shown.view() == View.HEAP);
        metricPicker.setText(shown.view().labelOf(shown.metric()));
        if (hasRows) {
            showTree(shown);
        } else if (shown.tree().isPresent()) {
            figures.show(shown, shown.tree().get());
            Nodes.showOnly(body, figures);
        } else {
            String whose = shown.pid() == ProcessInfo.ALL ? "" : " for this process";
            nothing.say("No " + shown.view().label() + " data" + whose + " at this moment", adviceOn(shown));
            Nodes.setShown(showAll, shown.pid() != ProcessInfo.ALL);
            Nodes.showOnly(body, nothing);
        }
    }

    private void showTree(Shown shown) {
        Nodes.showOnly(body, split);
        if (shown.view() == View.OS || shown.view() == View.CATEGORIES || shown.view() == View.GLOBAL) {
            // These rows overlap, so no chart of parts and wholes fits them.
            split.getItems().remove(below);
            return;
        }
        boolean isGpuLog = shown.view() == View.GPU && shown.capture().gpuLog().isPresent();
        Node lower = isGpuLog ? gpu.get() : chart.get();
        boolean wasAway = !split.getItems().contains(below);
        if (wasAway) {
            split.getItems().add(below);
        }
        if (wasAway || lower.getParent() == null || !lower.isVisible()) {
            Nodes.showOnly(below, lower);
            split.rememberAs(isGpuLog ? "gpu" : "tree", height -> isGpuLog ? Math.min(0.4, 260 / height) : 0.56);
        }
    }

    private static String adviceOn(Shown shown) {
        String how = switch (shown.view()) {
            case MAPPINGS -> " Chromium writes mappings only in detailed dumps, and not in each of those.";
            case HEAP, HEAP_TYPES -> " Only processes that run with heap profiling (--memlog) have it.";
            case GPU -> " Only running processes that use ANGLE with its memory reports on have it.";
            default -> "";
        };
        return shown.view().explanation() + how + " Another process or moment has it.";
    }

    private void listMetrics() {
        Shown shown = state.shown().get();
        metricPicker.getItems().clear();
        for (Metric metric : shown.tree().map(Tree::metrics).orElse(List.of())) {
            var item = new RadioMenuItem(shown.view().labelOf(metric));
            item.setSelected(metric == shown.metric());
            item.setOnAction(event -> state.select(at -> at.withMetric(metric)));
            metricPicker.getItems().add(item);
        }
    }
}
