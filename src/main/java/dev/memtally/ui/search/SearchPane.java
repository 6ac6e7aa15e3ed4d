package dev.memtally.ui.search;

import dev.memtally.model.NodeRef;
import dev.memtally.ui.results.ResultTable;
import dev.memtally.ui.state.CaptureState;
import dev.memtally.ui.widgets.EmptyState;
import dev.memtally.ui.widgets.Labels;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** The matches in every process and view, each a link to its node. */
public final class SearchPane extends BorderPane {
    private static final int FIRST_FEW = 15;

    public SearchPane(CaptureState state) {
        getStyleClass().add("search-pane");
        Label summary = Labels.of("", "strong");
        var regex = new CheckBox("Regular expression");
        regex.setMinWidth(USE_PREF_SIZE);
        regex.selectedProperty().bindBidirectional(state.searchIsRegex());
        var bar = new HBox(summary, Labels.spacer(), regex);
        bar.getStyleClass().add("pane-bar");
        setTop(bar);

        ResultTable<NodeRef> table = new ResultTable<>("Name", FIRST_FEW, state::reveal)
                .withText("Process", 200)
                .withFigures("Size", 92)
                .withBars("");
        var nothing = new EmptyState(
                Feather.SEARCH,
                "Nothing found",
                "Search looks at the names of processes and of the nodes in every view, in any letter case."
                        + " A slash follows a path, as in v8/main.");
        new SearchModel(state).results().subscribe(results -> {
            summary.setText(results.summary());
            table.show(results.rows());
            setCenter(results.rows().isEmpty() ? nothing : table);
        });
    }
}
