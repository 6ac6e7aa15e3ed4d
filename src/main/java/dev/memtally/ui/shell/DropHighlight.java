package dev.memtally.ui.shell;

import dev.memtally.ui.widgets.EmptyState;
import dev.memtally.ui.workspace.Opening;
import javafx.scene.Node;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;

/** Opens what is dropped on a node, and covers it while something is held over it. */
final class DropHighlight extends StackPane {
    DropHighlight(Node target, Opening opening) {
        setId("drop-highlight");
        setMouseTransparent(true);
        setVisible(false);
        getChildren()
                .add(new EmptyState(
                        Feather.DOWNLOAD, "Drop to open", "Files that belong together open as one timeline."));
        target.addEventFilter(DragEvent.DRAG_OVER, event -> {
            if (event.getDragboard().hasFiles() || event.getDragboard().hasString()) {
                event.acceptTransferModes(TransferMode.COPY);
                setVisible(true);
                event.consume();
            }
        });
        target.setOnDragExited(event -> setVisible(false));
        target.addEventFilter(DragEvent.DRAG_DROPPED, event -> {
            setVisible(false);
            opening.paste(event.getDragboard());
            event.setDropCompleted(true);
            event.consume();
        });
    }
}
