package dev.memtally.ui.details;

import dev.memtally.ui.widgets.Cells;
import dev.memtally.ui.widgets.Column;
import dev.memtally.ui.widgets.Labels;
import dev.memtally.ui.widgets.Nodes;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** One fact, with its explanation below it where there is room, and otherwise on hover. */
final class FactRow implements Column.Slot<Fact> {

    private final Label name = Labels.of("", "fact-name");
    private final Label exact = Labels.rigid("", "fact-exact");
    private final Label value = Labels.of("", "fact-value");
    private final Label explanation = Labels.paragraph("", "muted", "small");
    private final VBox row = new VBox(new Line());

    FactRow(boolean isRoomy) {

        row.getStyleClass().add("fact");
        if (isRoomy) {
            row.getChildren().add(explanation);
        } else {
            Cells.explainOnHover(name, this::inFull);
            Cells.explainOnHover(value, this::inFull);
        }
    }

    @Override
    public Node node() {
        return row;
    }

    @Override
    public void show(Fact fact) {
        name.setText(fact.name());
        value.setText(fact.value());
        exact.setText(fact.exact());
        Nodes.say(explanation, fact.explanation());
    }

    private String inFull() {
        return (name.getText() + " " + exact.getText()).strip() + "\n" + explanation.getText();
    }

    /** Leaves the exact figure out where it would cut the name short. */
    private final class Line extends HBox {
        Line() {
            super(name, Labels.spacer(), exact, value);
            getStyleClass().add("fact-line");
        }

        @Override
        protected void layoutChildren() {
            double needed = widthOf(name) + widthOf(exact) + widthOf(value) + 3 * getSpacing();
            Nodes.setShown(exact, needed <= getWidth());
            super.layoutChildren();
        }

        private double widthOf(Label label) {
            return snapSizeX(Math.max(label.minWidth(-1), label.prefWidth(-1)));
        }
    }
}
