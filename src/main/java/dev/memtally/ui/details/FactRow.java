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
    private static final int MAX_NAME_CHARS_BESIDE_EXACT = 17;

    private final boolean isRoomy;
    private final Label name = Labels.of("", "fact-name");
    private final Label exact = Labels.rigid("", "fact-exact");
    private final Label value = Labels.of("", "fact-value");
    private final Label explanation = Labels.paragraph("", "muted", "small");
    private final VBox row = new VBox(new HBox(name, Labels.spacer(), exact, value));

    FactRow(boolean isRoomy) {
        this.isRoomy = isRoomy;
        row.getStyleClass().add("fact");
        if (isRoomy) {
            row.getChildren().add(explanation);
        } else {
            Cells.explainOnHover(name, explanation::getText);
            Cells.explainOnHover(value, explanation::getText);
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
        boolean fitsBeside = isRoomy || fact.name().length() <= MAX_NAME_CHARS_BESIDE_EXACT;
        Nodes.say(exact, fitsBeside ? fact.exact() : "");
        explanation.setText(
                fitsBeside
                        ? fact.explanation()
                        : (fact.name() + " " + fact.exact()).strip() + "\n" + fact.explanation());
    }
}
