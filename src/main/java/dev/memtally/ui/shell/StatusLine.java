package dev.memtally.ui.shell;

import dev.memtally.model.Capture;
import dev.memtally.model.Diagnostic;
import dev.memtally.model.Unit;
import dev.memtally.ui.findings.DiagnosticList;
import dev.memtally.ui.widgets.Labels;
import dev.memtally.ui.workspace.Workspace;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ScrollPane;
import org.controlsfx.control.PopOver;
import org.controlsfx.control.StatusBar;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Says what the capture in front is, and opens its warnings. */
final class StatusLine extends StatusBar {
    private static final PseudoClass WARNED = PseudoClass.getPseudoClass("warned");

    private final Hyperlink warnings = Labels.link("", this::showDiagnostics);
    private List<Diagnostic> diagnostics = List.of();

    StatusLine(Workspace workspace) {
        setId("status");
        textProperty().bind(workspace.ofFront(tab -> tab.origin().status(), "Nothing is open"));
        warnings.setId("warnings");
        warnings.visibleProperty().bind(workspace.front().map(tab -> tab.isPresent()));
        getRightItems().add(warnings);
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
    }

    private void showDiagnostics() {
        var list = new DiagnosticList();
        list.show(diagnostics);
        var scroll = new ScrollPane(list);
        scroll.setId("diagnostics");
        scroll.setFitToWidth(true);
        scroll.setPrefWidth(520);
        scroll.setMaxHeight(420);
        var popOver = new PopOver(scroll);
        popOver.setDetachable(false);
        popOver.setAnimated(false);
        popOver.setArrowLocation(PopOver.ArrowLocation.BOTTOM_RIGHT);
        popOver.show(warnings);
    }
}
