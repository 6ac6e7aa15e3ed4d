package dev.memtally.ui.details;

import dev.memtally.model.Tree;
import dev.memtally.model.View;
import dev.memtally.ui.state.Shown;
import dev.memtally.ui.widgets.Column;
import dev.memtally.ui.widgets.Nodes;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** A tree that is only a root, as a list of its figures and what they mean. */
public final class FigureList extends StackPane {
    private final Column<Fact> facts = new Column<>(() -> new FactRow(true));

    public FigureList() {
        setId("figures");
        facts.setMaxWidth(820);
        getChildren().add(Nodes.scrolling(new VBox(facts)));
    }

    public void show(Shown shown, Tree tree) {
        facts.show(
                shown.view() == View.OS ? Fact.ofSystem(shown, tree) : Fact.figuresOf(tree, Tree.ROOT, shown.view()));
    }
}
