package dev.memtally.ui.capture;

import dev.memtally.model.NodePath;
import dev.memtally.model.Tree;
import dev.memtally.ui.state.CaptureState;
import dev.memtally.ui.state.Selection;
import dev.memtally.ui.state.Shown;
import dev.memtally.ui.widgets.Cells;
import dev.memtally.ui.widgets.Labels;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.TreeItem;
import org.controlsfx.control.BreadCrumbBar;

/** The way from the process to the selected node. A long way loses its middle. */
final class Breadcrumb extends BreadCrumbBar<Breadcrumb.Crumb> {
    record Crumb(String text, NodePath path) {}

    private final CaptureState state;
    private List<Crumb> crumbs = List.of();

    Breadcrumb(CaptureState state) {
        this.state = state;
        setId("breadcrumb");
        setMinWidth(0);
        setPrefWidth(0);
        setMaxWidth(Double.MAX_VALUE);
        setFocusTraversable(false);
        setAutoNavigationEnabled(false);
        setCrumbFactory(CrumbButton::new);
        widthProperty().subscribe(() -> getChildren().forEach(crumb -> ((CrumbButton) crumb).requestLayout()));
        setOnCrumbAction(
                event -> state.select(at -> at.withPath(event.getSelectedCrumb().getValue().path)));
        state.shown().subscribe(shown -> refresh());
        state.selection().map(Selection::path).subscribe((old, path) -> refresh());
    }

    private void refresh() {
        List<Crumb> now = crumbsTo(state.shown().get(), state.selection().get().path());
        if (!now.equals(crumbs)) {
            crumbs = now;
            setSelectedCrumb(buildTreeModel(now.toArray(Crumb[]::new)));
        }
    }

    private static List<Crumb> crumbsTo(Shown shown, NodePath path) {
        UnaryOperator<String> labels = shown.tree().map(Tree::labels).orElse(UnaryOperator.identity());
        var crumbs = new ArrayList<Crumb>();
        crumbs.add(new Crumb(shown.capture().process(shown.pid()).title(), NodePath.ROOT));
        if (path.names().size() > 1) {
            NodePath first = NodePath.of(path.names().get(0));
            crumbs.add(new Crumb(labels.apply(first.name()), first));
        }
        if (path.names().size() > 2) {
            crumbs.add(new Crumb(
                    path.names().size() > 3 ? "…" : labels.apply(path.parent().name()), path.parent()));
        }
        if (!path.isRoot()) {
            crumbs.add(new Crumb(labels.apply(path.name()), path));
        }
        return crumbs;
    }

    /** The bar gives each crumb the width that it asks for, so they share out what there is, the shortest first. */
    private final class CrumbButton extends Button {
        CrumbButton(TreeItem<Crumb> item) {
            super(item.getValue().text);
            setMnemonicParsing(false);
            setContentDisplay(ContentDisplay.RIGHT);
            if (item.isLeaf()) {
                getStyleClass().add("current");
            } else {
                setGraphic(Labels.of("›", "muted"));
            }
            Cells.explainOnHover(this, this::getText);
        }

        @Override
        protected double computePrefWidth(double height) {
            double[] wanted = Breadcrumb.this.getChildrenUnmodifiable().stream()
                    .mapToDouble(crumb -> ((CrumbButton) crumb).wholeWidth())
                    .sorted()
                    .toArray();
            double room = Breadcrumb.this.getWidth();
            int whole = 0;
            while (whole < wanted.length - 1 && wanted[whole] <= room / (wanted.length - whole)) {
                room -= wanted[whole++];
            }
            return Math.min(wholeWidth(), room / (wanted.length - whole));
        }

        private double wholeWidth() {
            return super.computePrefWidth(-1);
        }
    }
}
