package dev.memtally.ui.widgets;

import dev.memtally.model.NodePath;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.TreeItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.controlsfx.control.BreadCrumbBar;

/** The way from a tree's root to a node. A long way loses its middle. */
public final class Breadcrumb extends BreadCrumbBar<Breadcrumb.Crumb> {
    public record Crumb(String text, NodePath path) {}

    private List<Crumb> crumbs = List.of();

    public Breadcrumb(Consumer<NodePath> onChoice) {
        getStyleClass().add("breadcrumb");
        HBox.setHgrow(this, Priority.ALWAYS);
        setMinWidth(0);
        setPrefWidth(0);
        setMaxWidth(Double.MAX_VALUE);
        setFocusTraversable(false);
        setAutoNavigationEnabled(false);
        setCrumbFactory(CrumbButton::new);
        widthProperty().subscribe(() -> getChildren().forEach(crumb -> ((CrumbButton) crumb).requestLayout()));
        setOnCrumbAction(event -> onChoice.accept(event.getSelectedCrumb().getValue().path));
    }

    /** The crumbs are made anew only when they change, so that a live update takes no click away. */
    public void show(String root, NodePath path, UnaryOperator<String> labels) {
        List<Crumb> now = crumbsTo(root, path, labels);
        if (!now.equals(crumbs)) {
            crumbs = now;
            setSelectedCrumb(buildTreeModel(now.toArray(Crumb[]::new)));
        }
    }

    private static List<Crumb> crumbsTo(String root, NodePath path, UnaryOperator<String> labels) {
        var crumbs = new ArrayList<Crumb>();
        crumbs.add(new Crumb(root, NodePath.ROOT));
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
