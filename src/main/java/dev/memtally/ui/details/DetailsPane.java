package dev.memtally.ui.details;

import dev.memtally.analysis.sharing.SizeExplanation.Link;
import dev.memtally.ui.state.CaptureState;
import dev.memtally.ui.state.Latest;
import dev.memtally.ui.state.Page;
import dev.memtally.ui.state.Selection;
import dev.memtally.ui.state.Shown;
import dev.memtally.ui.widgets.Column;
import dev.memtally.ui.widgets.Labels;
import dev.memtally.ui.widgets.Nodes;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The selected node while a tree is shown, and otherwise the selected process. */
public final class DetailsPane extends VBox {
    private final CaptureState state;
    private final Latest describing = new Latest();
    private final Label name = Labels.paragraph("", "strong");
    private final Column<Fact> facts = new Column<>(() -> new FactRow(false), "facts");
    private final Label note = Labels.paragraph("", "small");
    private final Column<Link> links = new Column<>(LinkRow::new, "facts");

    public DetailsPane(CaptureState state) {
        this.state = state;
        setId("details");
        getStyleClass().add("section");
        getChildren().addAll(Labels.heading("Selected"), name, facts, note, links);
        state.shown().subscribe(shown -> describe());
        state.selection().subscribe((old, at) -> describe());
    }

    private void describe() {
        Shown shown = state.shown().get();
        Selection at = state.selection().get();
        if (at.pid() == shown.pid() && at.view() == shown.view()) {
            describing.submit(
                    () -> at.page() == Page.VIEW ? Details.ofNode(shown, at.path()) : Details.ofProcess(shown),
                    this::show);
        }
    }

    private void show(Details details) {
        name.setText(details.name());
        facts.show(details.facts());
        Nodes.say(note, details.note());
        links.show(details.links());
        Nodes.setShown(this, !details.facts().isEmpty() || !details.note().isEmpty());
    }

    private final class LinkRow implements Column.Slot<Link> {
        private final Hyperlink link = Labels.link("", () -> {});

        LinkRow() {
            link.getStyleClass().add("small");
            link.setWrapText(true);
            link.setMinHeight(USE_PREF_SIZE);
        }

        @Override
        public Node node() {
            return link;
        }

        @Override
        public void show(Link to) {
            link.setText(to.relation().label() + " " + to.text());
            link.setOnAction(event -> state.reveal(to.node()));
        }
    }
}
