package dev.memtally.ui.sharing;

import dev.memtally.model.NodeRef;
import dev.memtally.ui.results.ResultTable;
import dev.memtally.ui.state.CaptureState;
import dev.memtally.ui.widgets.EmptyState;
import dev.memtally.ui.widgets.Labels;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** The bytes that each set of processes holds in common, down to the nodes through which they hold them. */
public final class SharingPane extends BorderPane {
    private static final int FIRST_FEW = 30;

    public SharingPane(CaptureState state) {
        getStyleClass().add("sharing-pane");
        Label summary = Labels.paragraph("", "strong");
        var bar = new HBox(summary);
        bar.getStyleClass().add("pane-bar");
        ResultTable<NodeRef> table = new ResultTable<>("Shared by", FIRST_FEW, state::reveal)
                .withFigures("Size", 92)
                .withFigures("Charged", 92)
                .withBars("Share");
        var nothing = new EmptyState(Feather.SHARE_2, "", "");
        new SharingModel(state).sets().subscribe(sets -> {
            summary.setText(sets.summary());
            nothing.say("No record of who shares with whom", sets.summary());
            table.show(sets.rows());
            setTop(sets.rows().isEmpty() ? null : bar);
            setCenter(sets.rows().isEmpty() ? nothing : table);
        });
    }
}
