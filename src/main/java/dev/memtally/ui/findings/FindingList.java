package dev.memtally.ui.findings;

import dev.memtally.analysis.findings.Finding;
import dev.memtally.ui.widgets.Cells;
import dev.memtally.ui.widgets.Clipboards;
import dev.memtally.ui.widgets.Column;
import dev.memtally.ui.widgets.Labels;
import dev.memtally.ui.widgets.Nodes;
import java.util.List;
import javafx.scene.AccessibleRole;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Findings as cards. A click or Enter leads to the node that one is about. */
public final class FindingList extends VBox {
    private static final int MAX_BRIEF = 4;

    private FindingList(FindingsModel model, boolean isBrief) {
        getStyleClass().add("section");
        var cards = new Column<Finding>(() -> new FindingCard(model, isBrief), "cards");
        var copy = Labels.link("Copy all", model::copyAll);
        copy.getStyleClass().add("small");
        getChildren().addAll(new HBox(Labels.heading("Findings"), Labels.spacer(), copy), cards);
        model.findings().subscribe(all -> {
            List<Finding> listed = isBrief ? all.stream().limit(MAX_BRIEF).toList() : all;
            cards.show(listed);
            Nodes.setShown(this, !listed.isEmpty());
        });
    }

    /** With their figures and next steps. */
    public static FindingList inFull(FindingsModel model) {
        return new FindingList(model, false);
    }

    /** The headlines of the gravest few. */
    public static FindingList inBrief(FindingsModel model) {
        return new FindingList(model, true);
    }

    private static final class FindingCard implements Column.Slot<Finding> {
        private final Label headline = Labels.paragraph("", "strong");
        private final Label sentence = Labels.paragraph("");
        private final Label nextStep = Labels.paragraph("", "muted", "small");
        private final FindingsModel model;
        private final Card card;

        FindingCard(FindingsModel model, boolean isBrief) {
            this.model = model;
            card = isBrief ? new Card(headline) : new Card(headline, sentence, nextStep);
            card.setFocusTraversable(true);
            card.setAccessibleRole(AccessibleRole.BUTTON);
            if (isBrief) {
                headline.getStyleClass().remove("strong");
                Cells.explainOnHover(headline, sentence::getText);
            }
        }

        @Override
        public Node node() {
            return card;
        }

        @Override
        public void show(Finding finding) {
            boolean isAlarm = finding.severity() != Finding.Severity.INFO;
            Nodes.say(headline, (isAlarm ? finding.severity().label() + ": " : "") + finding.headline());
            Nodes.say(sentence, finding.sentence());
            Nodes.say(nextStep, "Next: " + finding.nextStep());
            card.mark(finding.severity());
            card.setAccessibleText(finding.text());
            card.setCursor(finding.node().isPresent() ? Cursor.HAND : Cursor.DEFAULT);
            card.setOnMouseClicked(click -> {
                if (click.getButton() == MouseButton.PRIMARY) {
                    model.follow(finding);
                }
            });
            card.setOnKeyPressed(key -> {
                if (key.getCode() == KeyCode.ENTER || key.getCode() == KeyCode.SPACE) {
                    model.follow(finding);
                } else if (key.getCode() == KeyCode.C && key.isShortcutDown()) {
                    Clipboards.copy(finding.text());
                    key.consume();
                }
            });
            card.setOnContextMenuRequested(Clipboards.offering(finding.text()));
        }
    }
}
