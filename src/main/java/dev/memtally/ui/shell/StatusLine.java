package dev.memtally.ui.shell;

import dev.memtally.model.Capture;
import dev.memtally.model.Diagnostic;
import dev.memtally.model.Unit;
import dev.memtally.ui.findings.DiagnosticList;
import dev.memtally.ui.widgets.Labels;
import dev.memtally.ui.widgets.Nodes;
import dev.memtally.ui.workspace.Workspace;
import java.util.List;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.StatusBar;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Says what the capture in front is. Its warnings open in a drawer above. */
final class StatusLine extends VBox {
    private static final PseudoClass WARNED = PseudoClass.getPseudoClass("warned");

    private final DiagnosticList list = new DiagnosticList();
    private final ScrollPane drawer = Nodes.scrolling(list);
    private final Hyperlink warnings = Labels.link("", () -> setOpen(!drawer.isVisible()));
    private List<Diagnostic> diagnostics = List.of();

    StatusLine(Workspace workspace) {
        var bar = new StatusBar();
        bar.setId("status");
        bar.textProperty().bind(workspace.ofFront(tab -> tab.origin().status(), "Nothing is open"));
        bar.getRightItems().add(warnings);
        warnings.setId("warnings");
        warnings.visibleProperty().bind(workspace.front().map(Optional::isPresent));
        drawer.setId("diagnostics");
        getChildren().addAll(drawer, bar);
        setOpen(false);
        workspace
                .ofFront(tab -> tab.state().capture().map(Capture::diagnostics), List.<Diagnostic>of())
                .subscribe(this::summarise);
    }

    private void summarise(List<Diagnostic> all) {
        diagnostics = all;
        long notes = all.stream()
                .filter(each -> each.severity() == Diagnostic.Severity.ADVICE)
                .count();
        long count = all.size() - notes;
        warnings.setText((count == 0 ? "No warnings" : Unit.countOf(count, "warning"))
                + (notes == 0 ? "" : " · " + Unit.countOf(notes, "note")));
        warnings.setGraphic(count == 0 ? null : new FontIcon(Feather.ALERT_TRIANGLE));
        warnings.pseudoClassStateChanged(WARNED, count > 0);
        warnings.setDisable(all.isEmpty());
        setOpen(drawer.isVisible() && !all.isEmpty());
    }

    private void setOpen(boolean isOpen) {
        list.show(isOpen ? diagnostics : List.of());
        Nodes.setShown(drawer, isOpen);
        drawer.setPrefViewportHeight(Math.min(diagnostics.size(), 4) * 40 + 20);
    }
}
