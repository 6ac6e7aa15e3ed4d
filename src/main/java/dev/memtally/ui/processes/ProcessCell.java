package dev.memtally.ui.processes;

import dev.memtally.model.ProcessInfo;
import dev.memtally.report.Printable;
import dev.memtally.ui.widgets.Bar;
import dev.memtally.ui.widgets.Cells;
import dev.memtally.ui.widgets.Labels;
import dev.memtally.ui.widgets.Nodes;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A process's name and size above its bar. */
final class ProcessCell extends ListCell<ProcessRow> {
    private static final PseudoClass ALL = PseudoClass.getPseudoClass("all");

    private final Label title = Labels.of("", "process-title");
    private final Label pid = Labels.rigid("", "muted");
    private final Label size = Labels.rigid("");
    private final Bar bar = new Bar();
    private final VBox content = new VBox(4, new HBox(6, title, pid, Labels.spacer(), size), bar);

    ProcessCell() {
        // As wide as the list, rather than as its longest name.
        setPrefWidth(0);
        content.getStyleClass().add("process");
        Cells.explainOnHover(this, () -> getItem() == null ? "" : getItem().description());
    }

    @Override
    protected void updateItem(@Nullable ProcessRow row, boolean isEmpty) {
        super.updateItem(row, isEmpty);
        setGraphic(row == null ? null : content);
        setAccessibleText(row == null ? null : row.description());
        if (row != null) {
            title.setText(Printable.line(row.title()));
            // Package names and paths differ at their ends.
            title.setTextOverrun(row.title().contains(" ") ? OverrunStyle.ELLIPSIS : OverrunStyle.LEADING_ELLIPSIS);
            title.pseudoClassStateChanged(ALL, row.pid() == ProcessInfo.ALL);
            Nodes.say(pid, row.pid() > 0 ? Long.toString(row.pid()) : "");
            size.setText(row.size());
            bar.show(row.bar());
            Nodes.setShown(bar, row.pid() != ProcessInfo.ALL);
        }
    }
}
