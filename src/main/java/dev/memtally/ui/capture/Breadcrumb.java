package dev.memtally.ui.capture;

import dev.memtally.model.NodePath;
import dev.memtally.model.Tree;
import dev.memtally.ui.state.CaptureState;
import dev.memtally.ui.state.Selection;
import dev.memtally.ui.state.Shown;
import dev.memtally.ui.widgets.Labels;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import javafx.scene.Node;
import javafx.scene.layout.HBox;

/** The way from the process to the selected node. A long way loses its middle. */
final class Breadcrumb extends HBox {
    private record Crumb(String text, NodePath path) {}

    private final CaptureState state;
    private List<Crumb> crumbs = List.of();

    Breadcrumb(CaptureState state) {
        this.state = state;
        setId("breadcrumb");
        setMinWidth(0);
        state.shown().subscribe(shown -> refresh());
        state.selection().map(Selection::path).subscribe((old, path) -> refresh());
    }

    private void refresh() {
        List<Crumb> now = crumbsTo(state.shown().get(), state.selection().get().path());
        if (now.equals(crumbs)) {
            return;
        }
        crumbs = now;
        var nodes = new ArrayList<Node>();
        for (Crumb crumb : crumbs.subList(0, crumbs.size() - 1)) {
            nodes.add(Labels.link(crumb.text, () -> state.select(at -> at.withPath(crumb.path))));
            nodes.add(Labels.rigid("›", "muted"));
        }
        nodes.add(Labels.of(crumbs.get(crumbs.size() - 1).text));
        getChildren().setAll(nodes);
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
}
