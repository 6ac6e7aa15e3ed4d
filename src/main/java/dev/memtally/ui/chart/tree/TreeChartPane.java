package dev.memtally.ui.chart.tree;

import dev.memtally.model.NodePath;
import dev.memtally.model.Tree;
import dev.memtally.ui.chart.tree.TreeChartModel.Coloring;
import dev.memtally.ui.chart.tree.TreeChartModel.Kind;
import dev.memtally.ui.state.CaptureState;
import dev.memtally.ui.theme.Swatch;
import dev.memtally.ui.widgets.Breadcrumb;
import dev.memtally.ui.widgets.Labels;
import dev.memtally.ui.widgets.Legend;
import dev.memtally.ui.widgets.Segments;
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

    private final TreeChartModel model;
    private final Breadcrumb trail = new Breadcrumb(this::zoomTo);

    public TreeChartPane(CaptureState state) {
        model = new TreeChartModel(state);
        getStyleClass().add("tree-chart-pane");
        trail.getStyleClass().add("zoom-trail");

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
        legend.getStyleClass().add("change-legend");
        legend.visibleProperty()
                .bind(colorings.visibleProperty().and(model.coloring().isEqualTo(Coloring.CHANGE)));
        legend.managedProperty().bind(legend.visibleProperty());
        Node kinds = Segments.of(
                List.of(Kind.values()), kind -> kind == Kind.TREEMAP ? "Treemap" : "Flame", model.kind(), model::draw);
        var bar = new HBox(trail, legend, colorings, kinds);
        bar.getStyleClass().add("pane-bar");
        return bar;
    }

    private void updateTrail() {
        Optional<ChartedTree> charted = model.charted().getValue();
        trail.setVisible(charted.isPresent());
        charted.ifPresent(shown -> {
            NodePath top = shown.tree().path(shown.nearest(model.zoom().getValue()));
            String root = shown.label(Tree.ROOT) + " (" + shown.shown().view().labelOf(shown.metric()) + ")";
            trail.show(
                    top.isRoot() ? root + " · double-click to zoom" : root,
                    top,
                    shown.tree().labels());
        });
    }

    private void zoomTo(NodePath path) {
        model.charted().getValue().ifPresent(now -> model.zoomTo(now.nearest(path)));
    }
}
