package dev.memtally.ui.chart.tree;

import dev.memtally.model.NodePath;
import dev.memtally.model.Tree;
import dev.memtally.ui.chart.tree.TreeChartModel.Coloring;
import dev.memtally.ui.chart.tree.TreeChartModel.Kind;
import dev.memtally.ui.state.CaptureState;
import dev.memtally.ui.theme.Swatch;
import dev.memtally.ui.widgets.Labels;
import dev.memtally.ui.widgets.Legend;
import dev.memtally.ui.widgets.Segments;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The selected tree as a treemap or a flame graph, with the trail of the zoom above it. */
public final class TreeChartPane extends VBox {
    private static final int NEAREST_CRUMBS = 2;

    private final TreeChartModel model;
    private final HBox trail = new HBox();
    private List<Object> shownTrail = List.of();

    public TreeChartPane(CaptureState state) {
        model = new TreeChartModel(state);
        getStyleClass().add("tree-chart-pane");
        trail.getStyleClass().add("zoom-trail");
        trail.setMinWidth(0);
        Label nothing = Labels.paragraph(
                "There are no figures here that add up to a whole, so there is nothing to draw.", "muted");
        nothing.visibleProperty().bind(model.charted().map(Optional::isEmpty));
        var area = new StackPane(new TreeChart(model), nothing);
        area.getStyleClass().add("tree-chart-area");
        VBox.setVgrow(area, Priority.ALWAYS);
        getChildren().addAll(bar(), area);
        model.charted().subscribe(charted -> updateTrail());
        model.zoom().subscribe(zoom -> updateTrail());
    }

    private HBox bar() {
        Node colorings = Segments.of(
                List.of(Coloring.values()),
                coloring -> coloring == Coloring.CATEGORY ? "Category" : "Change",
                model.coloring(),
                model.coloring()::set);
        colorings
                .visibleProperty()
                .bind(model.charted()
                        .map(charted -> charted.filter(ChartedTree::hasBaseline).isPresent()));
        colorings.managedProperty().bind(colorings.visibleProperty());
        var legend = new HBox(Legend.entry(Swatch.GROWTH, "grew"), Legend.entry(Swatch.SHRINKAGE, "shrank"));
        legend.setMinWidth(USE_PREF_SIZE);
        legend.getStyleClass().add("zoom-trail");
        legend.visibleProperty()
                .bind(colorings.visibleProperty().and(model.coloring().isEqualTo(Coloring.CHANGE)));
        legend.managedProperty().bind(legend.visibleProperty());
        Node kinds = Segments.of(
                List.of(Kind.values()), kind -> kind == Kind.TREEMAP ? "Treemap" : "Flame", model.kind(), model::draw);
        var bar = new HBox(trail, Labels.spacer(), legend, colorings, kinds);
        bar.getStyleClass().add("pane-bar");
        return bar;
    }

    /** The links are made anew only when they change, so that a live update takes no click away. */
    private void updateTrail() {
        Optional<ChartedTree> charted = model.charted().getValue();
        NodePath top = charted.map(
                        shown -> shown.tree().path(shown.nearest(model.zoom().getValue())))
                .orElse(NodePath.ROOT);
        String root = charted.map(shown ->
                        shown.label(Tree.ROOT) + " (" + shown.shown().view().labelOf(shown.metric()) + ")")
                .orElse("");
        if (!shownTrail.equals(List.of(root, top))) {
            shownTrail = List.of(root, top);
            trail.getChildren()
                    .setAll(charted.map(shown -> crumbs(shown, root, top)).orElse(List.of()));
        }
    }

    private List<Node> crumbs(ChartedTree charted, String root, NodePath top) {
        if (top.isRoot()) {
            return List.of(Labels.rigid(root), Labels.of("· double-click to zoom", "muted"));
        }
        var crumbs = new ArrayList<Node>(List.of(link(root, NodePath.ROOT)));
        int depth = top.names().size();
        if (depth > NEAREST_CRUMBS) {
            crumbs.add(Labels.rigid("› …", "muted"));
        }
        for (int level = Math.max(1, depth - NEAREST_CRUMBS + 1); level <= depth; level++) {
            var path = new NodePath(top.names().subList(0, level));
            String label = charted.label(charted.nearest(path));
            crumbs.add(Labels.rigid("›", "muted"));
            crumbs.add(level == depth ? Labels.of(label, "strong") : link(label, path));
        }
        return crumbs;
    }

    private Node link(String text, NodePath path) {
        return Labels.link(text, () -> model.charted().getValue().ifPresent(now -> model.zoomTo(now.nearest(path))));
    }
}
