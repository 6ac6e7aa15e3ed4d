package dev.memtally.ui.capture;

import dev.memtally.model.Capture;
import dev.memtally.model.Diagnostic;
import dev.memtally.model.Lazy;
import dev.memtally.ui.chart.gauge.GaugePane;
import dev.memtally.ui.chart.timeline.TimelinePane;
import dev.memtally.ui.compare.ComparePane;
import dev.memtally.ui.compare.Sides;
import dev.memtally.ui.details.DetailsPane;
import dev.memtally.ui.findings.FindingList;
import dev.memtally.ui.findings.FindingsModel;
import dev.memtally.ui.gpu.RunList;
import dev.memtally.ui.overview.OverviewPane;
import dev.memtally.ui.processes.ProcessList;
import dev.memtally.ui.search.SearchPane;
import dev.memtally.ui.settings.RememberedSplit;
import dev.memtally.ui.sharing.SharingPane;
import dev.memtally.ui.state.CaptureState;
import dev.memtally.ui.state.Page;
import dev.memtally.ui.state.Selection;
import dev.memtally.ui.widgets.EmptyState;
import dev.memtally.ui.widgets.Nodes;
import dev.memtally.ui.workspace.CaptureTab;
import dev.memtally.ui.workspace.Opening;
import dev.memtally.ui.workspace.Workspace;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.animation.PauseTransition;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;

/** One capture: the timeline on top, processes left, the page in the middle, and gauge, details and findings right. */
public final class CapturePane extends StackPane {
    private final CaptureState state;

    private final FindingsModel findings;
    private final ProcessList processes;
    private final PageTabs pageTabs;
    private final Lazy<ViewPage> viewPage;
    private final Lazy<ComparePane> comparePage;
    private final Map<Page, Node> pages = new EnumMap<>(Page.class);
    private final BorderPane panes = new BorderPane();
    private final EmptyState nothing = new EmptyState(Feather.INBOX, "", "");

    public CapturePane(CaptureTab tab, Workspace workspace) {
        this.state = tab.state();

        findings = new FindingsModel(state);
        processes = new ProcessList(state);
        pageTabs = new PageTabs(state);
        viewPage = Lazy.of(() -> new ViewPage(state, workspace.settings()));
        comparePage =
                Lazy.of(() -> new ComparePane(state, workspace.states(), new Opening(workspace)::chooseFilesBehind));
        getStyleClass().add("capture");

        var split = new RememberedSplit(workspace.settings(), Orientation.HORIZONTAL);
        split.getItems().addAll(left(), middle(), right());
        split.rememberAs("panes", width -> Math.min(0.21, 380 / width), width -> 1 - Math.min(0.225, 440 / width));
        split.setMinHeight(0);
        panes.setCenter(split);
        var top = new VBox(new TimelinePane(state));
        tab.origin().banner().ifPresent(banner -> top.getChildren().add(0, banner));
        panes.setTop(top);
        Node whileEmpty = tab.origin().emptyState().orElse(nothing);
        state.capture().subscribe(capture -> showOrExplain(capture, whileEmpty));
    }

    public void focusProcesses() {
        if (processes.getScene() == null) {
            // A split pane's items come into the scene with its skin.
            applyCss();
        }
        processes.focus();
    }

    public void focusTable() {
        state.select(at -> at.withPage(Page.VIEW));
        // A page that was never shown has no skins yet, and without them the table is not in the scene.
        applyCss();
        viewPage.get().table().focus();
    }

    public void turnPage(int distance) {
        pageTabs.turn(distance);
    }

    public void copyRow() {
        viewPage.get().table().copy(false);
    }

    public void copySubtree() {
        viewPage.get().table().copy(true);
    }

    public void copyFindings() {
        findings.copyAll();
    }

    /** Turns to the comparison, and says what it is between. */
    public Optional<Sides> showComparison() {
        state.select(at -> at.withPage(Page.COMPARE));
        return comparePage.get().sides();
    }

    public void compareWithFile() {
        showComparison();
        comparePage.get().chooseFile();
    }

    private Node left() {
        var runs = new RunList(state);
        runs.setMinHeight(USE_PREF_SIZE);
        var column = new VBox(processes, runs);
        column.setMinWidth(190);
        return column;
    }

    private Node middle() {
        var page = new StackPane();
        page.setMinSize(0, 0);
        state.selection()
                .map(Selection::page)
                .subscribe(chosen -> Nodes.showOnly(page, pages.computeIfAbsent(chosen, this::create)));
        prepareLater(page, Page.VIEW, Duration.millis(700));
        prepareLater(page, Page.SEARCH, Duration.millis(1400));
        prepareLater(page, Page.COMPARE, Duration.millis(1900));
        prepareLater(page, Page.SHARING, Duration.millis(2400));
        VBox.setVgrow(page, Priority.ALWAYS);
        var column = new VBox(pageTabs, page);
        column.setMinWidth(420);
        return column;
    }

    /** The first showing of a page loads and styles its controls. That is done unseen, while the user reads. */
    private void prepareLater(StackPane holder, Page page, Duration delay) {
        var wait = new PauseTransition(delay);
        wait.setOnFinished(event -> {
            Scene scene = holder.getScene();
            if (isVisible() && scene != null && scene.getWindow().isShowing() && !pages.containsKey(page)) {
                Node unseen = pages.computeIfAbsent(page, this::create);
                holder.getChildren().add(unseen);
                holder.applyCss();
                holder.layout();
                Nodes.setShown(unseen, false);
            }
        });
        wait.play();
    }

    private Node create(Page page) {
        return switch (page) {
            case OVERVIEW -> new OverviewPane(state, findings);
            case VIEW -> viewPage.get();
            case SHARING -> new SharingPane(state);
            case COMPARE -> comparePage.get();
            case SEARCH -> new SearchPane(state);
        };
    }

    private Node right() {
        var brief = new VBox(FindingList.inBrief(findings));
        state.isOn(Page.OVERVIEW).subscribe(hasThemInFull -> Nodes.setShown(brief, !hasThemInFull));
        var column = new VBox(new GaugePane(state), new DetailsPane(state), brief);
        column.setId("side");
        ScrollPane scroll = Nodes.scrolling(column);
        scroll.setMinWidth(250);
        return scroll;
    }

    private void showOrExplain(Capture capture, Node whileEmpty) {
        boolean isEmpty = capture.timeline().size() == 0;
        if (isEmpty) {
            nothing.say(
                    "No memory figures in " + capture.name(),
                    capture.diagnostics().stream()
                            .limit(5)
                            .map(Diagnostic::message)
                            .collect(Collectors.joining("\n\n")));
        }
        Nodes.showOnly(this, isEmpty ? whileEmpty : panes);
    }
}
