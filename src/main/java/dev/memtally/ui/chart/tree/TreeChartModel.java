package dev.memtally.ui.chart.tree;

import dev.memtally.model.NodePath;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import dev.memtally.ui.search.SearchTerms;
import dev.memtally.ui.state.CaptureState;
import dev.memtally.ui.state.Latest;
import dev.memtally.ui.state.Page;
import dev.memtally.ui.state.Selection;
import dev.memtally.ui.state.Shown;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** How the selected tree is drawn, and which node fills the chart. That is kept as a path, so it outlives the tree. */
final class TreeChartModel {
    enum Kind {
        TREEMAP,
        FLAME
    }

    enum Coloring {
        CATEGORY,
        CHANGE
    }

    private final CaptureState state;
    private final Latest work = new Latest();
    private final ObjectProperty<Optional<ChartedTree>> charted = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<NodePath> zoom = new SimpleObjectProperty<>(NodePath.ROOT);
    private final ObjectProperty<Kind> kind = new SimpleObjectProperty<>(Kind.TREEMAP);
    private final ObjectProperty<Coloring> coloring = new SimpleObjectProperty<>(Coloring.CATEGORY);
    private final Map<View, Kind> kindByView = new EnumMap<>(Map.of(View.HEAP, Kind.FLAME));

    TreeChartModel(CaptureState state) {
        this.state = state;
        state.selection().map(at -> List.of(at.view(), at.isBottomUp())).subscribe(tree -> {
            zoom.set(NodePath.ROOT);
            kind.set(kindByView.getOrDefault(state.selection().get().view(), Kind.TREEMAP));
        });
        state.selection().map(Selection::path).subscribe(this::zoomOutTo);
        state.shown().subscribe(shown -> load());
        state.isOn(Page.VIEW).subscribe((was, is) -> load());
        state.searchText().subscribe((old, text) -> load());
        state.searchIsRegex().subscribe((was, is) -> load());
    }

    CaptureState state() {
        return state;
    }

    /** Empty where there is nothing that areas could stand for. */
    ObservableValue<Optional<ChartedTree>> charted() {
        return charted;
    }

    ObservableValue<NodePath> zoom() {
        return zoom;
    }

    ObservableValue<Kind> kind() {
        return kind;
    }

    ObjectProperty<Coloring> coloring() {
        return coloring;
    }

    void draw(Kind chosen) {
        kindByView.put(state.selection().get().view(), chosen);
        kind.set(chosen);
    }

    void select(int node) {
        charted.get().ifPresent(shown -> state.selectPath(shown.tree().path(node)));
    }

    void zoomTo(int node) {
        charted.get().ifPresent(shown -> zoom.set(shown.tree().path(node)));
    }

    void zoomOut() {
        charted.get().ifPresent(shown -> zoomTo(Math.max(Tree.ROOT, shown.tree().parent(shown.nearest(zoom.get())))));
    }

    /** Just far enough to have a node in sight that was selected elsewhere. */
    private void zoomOutTo(NodePath selected) {
        NodePath top = zoom.get();
        while (!selected.startsWith(top)) {
            top = top.parent();
        }
        zoom.set(top);
    }

    private void load() {
        if (state.selection().get().page() == Page.VIEW) {
            Shown shown = state.shown().get();
            SearchTerms terms = SearchTerms.of(state);
            work.submit(() -> ChartedTree.of(shown, terms.usableQuery()), charted::set);
        }
    }
}
