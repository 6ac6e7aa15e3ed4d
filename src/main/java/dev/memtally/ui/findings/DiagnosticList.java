package dev.memtally.ui.findings;

import dev.memtally.analysis.findings.Finding.Severity;
import dev.memtally.model.Diagnostic;
import dev.memtally.ui.widgets.Clipboards;
import dev.memtally.ui.widgets.Column;
import dev.memtally.ui.widgets.Labels;
import dev.memtally.ui.widgets.Nodes;
import java.util.Comparator;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** What a reader had to say of an input, gravest first. */
public final class DiagnosticList extends VBox {
    private static final int MAX_LISTED = 200;

    private final Column<Diagnostic> cards = new Column<>(DiagnosticCard::new, "cards");

    public DiagnosticList() {
        getChildren().add(cards);
    }

    public void show(List<Diagnostic> diagnostics) {
        cards.show(diagnostics.stream()
                .sorted(Comparator.comparing(Diagnostic::severity).reversed())
                .limit(MAX_LISTED)
                .toList());
    }

    private static final class DiagnosticCard implements Column.Slot<Diagnostic> {
        private final Label message = Labels.paragraph("");
        private final Card card = new Card(message);

        @Override
        public Node node() {
            return card;
        }

        @Override
        public void show(Diagnostic diagnostic) {
            Nodes.say(message, diagnostic.message());
            card.setOnContextMenuRequested(Clipboards.offering(diagnostic.message()));
            card.mark(diagnostic.severity() == Diagnostic.Severity.ADVICE ? Severity.INFO : Severity.WARNING);
        }
    }
}
