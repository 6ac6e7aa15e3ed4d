package dev.memtally.ui.processes;

import dev.memtally.analysis.Views;
import dev.memtally.model.Metric;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.View;
import dev.memtally.ui.state.CaptureState;
import dev.memtally.ui.state.Latest;
import dev.memtally.ui.state.Selection;
import dev.memtally.ui.state.Shown;
import dev.memtally.ui.theme.Swatch;
import dev.memtally.ui.widgets.Labels;
import dev.memtally.ui.widgets.Legend;
import dev.memtally.ui.widgets.Nodes;
import dev.memtally.ui.widgets.Prose;
import java.util.List;
import java.util.Locale;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** The processes at the selected moment, largest first. */
public final class ProcessList extends VBox {
    private static final int MAX_WITHOUT_FILTER = 10;

    private final CaptureState state;
    private final Latest ranking = new Latest();
    private final Label heading = Labels.heading("Processes");
    private final TextField filter = new TextField();
    private final ListView<ProcessRow> list = new ListView<>();
    private final FlowPane legend = new FlowPane(12, 2);
    private final Label reason = Labels.paragraph("", "muted", "small");
    private final Hyperlink whyNoSplit =
            Labels.link("Why no shared memory is shown", () -> Nodes.setShown(reason, !reason.isVisible()));
    private final Label rest = Legend.entry(Swatch.UNEXPLAINED, "Not split");
    private List<Metric> parts = List.of();
    private boolean isUpdating;

    public ProcessList(CaptureState state) {
        this.state = state;
        setId("processes");
        filter.setId("process-filter");
        filter.setPromptText("Filter by name or pid");
        filter.setAccessibleText("Filter processes");
        filter.setOnAction(event -> focus());
        Nodes.setShown(filter, false);
        list.setAccessibleText("Processes");
        list.setCellFactory(unused -> new ProcessCell());
        // No taller than its rows, so that the legend stays with the bars.
        list.prefHeightProperty()
                .bind(Bindings.size(list.getItems())
                        .multiply(list.fixedCellSizeProperty())
                        .add(2));
        list.minHeightProperty().bind(Bindings.min(list.prefHeightProperty(), 80));
        whyNoSplit.getStyleClass().add("small");
        var above = new VBox(heading, filter);
        var below = new VBox(legend, whyNoSplit, reason);
        Nodes.setShown(reason, false);
        above.getStyleClass().add("margin");
        below.getStyleClass().add("margin");
        getChildren().addAll(above, list, below);

        list.getSelectionModel().selectedItemProperty().subscribe((old, row) -> {
            if (!isUpdating && row != null) {
                state.select(at -> at.pid() == row.pid() ? at : inProcess(at, row.pid()));
            }
        });
        filter.textProperty().subscribe((old, text) -> rank());
        state.shown().subscribe((old, shown) -> {
            // A click on a listed process changes nothing here, and ranking 1,500 of them takes a while.
            if (shown.snapshot() != old.snapshot() || !isListed(old) || !isListed(shown)) {
                rank();
            }
        });
        rank();
        state.selection().map(Selection::pid).subscribe((old, pid) -> markSelection(true));
    }

    public void focus() {
        list.requestFocus();
    }

    /** No process has a view of the whole device, so choosing one leads to what it does have. */
    private Selection inProcess(Selection at, long pid) {
        Snapshot snapshot = state.shown().get().snapshot();
        boolean isOfDevice = List.of(View.BUCKETS, View.KERNEL, View.GLOBAL).contains(at.view());
        return Views.main(snapshot, pid)
                .filter(main -> isOfDevice)
                .map(main -> at.withView(main, false).withPage(at.page()))
                .orElse(at)
                .withPid(pid);
    }

    private static boolean isListed(Shown shown) {
        return shown.pid() == ProcessInfo.ALL
                || !shown.snapshot().trees(shown.pid()).isEmpty();
    }

    private void rank() {
        Shown shown = state.shown().get();
        String wanted = filter.getText();
        ranking.submit(() -> ProcessRanking.of(shown.capture(), shown.snapshot(), shown.pid(), wanted), this::show);
    }

    private void show(ProcessRanking ranked) {
        heading.setText(ranked.heading().toUpperCase(Locale.ROOT));
        Nodes.setShown(
                filter,
                ranked.processCount() > MAX_WITHOUT_FILTER || !filter.getText().isEmpty());
        reason.setText(Prose.of(ranked.whyNoSplit()));
        Nodes.setShown(whyNoSplit, !ranked.whyNoSplit().isEmpty());
        if (!parts.equals(ranked.parts())) {
            parts = ranked.parts();
            legend.getChildren()
                    .setAll(parts.stream()
                            .map(part -> Legend.entry(ProcessRanking.swatchOf(part), part.label()))
                            .toList());
            legend.getChildren().add(rest);
        }
        Nodes.setShown(rest, ranked.hasRest());
        if (!list.getItems().equals(ranked.rows())) {
            isUpdating = true;
            list.getItems().setAll(ranked.rows());
            markSelection(false);
        }
    }

    private void markSelection(boolean bringsIntoView) {
        isUpdating = true;
        int index = list.getItems().stream()
                .map(ProcessRow::pid)
                .toList()
                .indexOf(state.selection().get().pid());
        if (index != list.getSelectionModel().getSelectedIndex()) {
            list.getSelectionModel().clearAndSelect(index);
            if (bringsIntoView) {
                list.scrollTo(Math.max(0, index - 3));
            }
        }
        isUpdating = false;
    }
}
