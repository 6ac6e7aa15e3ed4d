package dev.memtally.ui.findings;

import dev.memtally.analysis.findings.Finding.Severity;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** A box whose edge has the colour of a severity. */
final class Card extends VBox {
    Card(Node... lines) {
        super(lines);
        getStyleClass().add("finding");
    }

    void mark(Severity severity) {
        for (Severity each : Severity.values()) {
            pseudoClassStateChanged(PseudoClass.getPseudoClass(each.id()), each == severity);
        }
    }
}
