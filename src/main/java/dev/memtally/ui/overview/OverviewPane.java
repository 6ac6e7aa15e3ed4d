package dev.memtally.ui.overview;

import dev.memtally.model.Diagnostic;
import dev.memtally.model.Tree;
import dev.memtally.model.Unit;
import dev.memtally.ui.findings.DiagnosticList;
import dev.memtally.ui.findings.FindingList;
import dev.memtally.ui.findings.FindingsModel;
import dev.memtally.ui.state.CaptureState;
import dev.memtally.ui.state.Latest;
import dev.memtally.ui.state.Page;
import dev.memtally.ui.state.Shown;
import dev.memtally.ui.theme.Swatch;
import dev.memtally.ui.widgets.Bar;
import dev.memtally.ui.widgets.Cells;
import dev.memtally.ui.widgets.Column;
import dev.memtally.ui.widgets.Figure;
import dev.memtally.ui.widgets.Labels;
import dev.memtally.ui.widgets.Nodes;
import java.util.List;
import java.util.Locale;
import javafx.beans.value.ObservableValue;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Totals, findings and top consumers. The processes and the gauge are beside it, as they are beside every page. */
public final class OverviewPane extends StackPane {
    private static final double TALL = 950;

    private final CaptureState state;
    private final Latest summing = new Latest();
    private final ObservableValue<Integer> consumersEach =
            heightProperty().map(height -> height.doubleValue() > TALL ? 14 : 6);
    private final HBox tiles = new HBox();
    private final Column<Overview.Ranking> rankings = new Column<>(RankingBox::new, "rankings");
    private final DiagnosticList advice = new DiagnosticList();
    private final VBox adviceSection = new VBox(Labels.heading("To capture more"), advice);

    public OverviewPane(CaptureState state, FindingsModel findings) {
        this.state = state;
        setId("overview");
        tiles.getStyleClass().add("tiles");
        adviceSection.getStyleClass().add("section");
        Nodes.setShown(adviceSection, false);
        var left = new VBox(16, FindingList.inFull(findings), adviceSection);
        left.setPrefWidth(130);
        rankings.setPrefWidth(0);
        rankings.setMinWidth(0);
        HBox.setHgrow(left, Priority.ALWAYS);
        HBox.setHgrow(rankings, Priority.ALWAYS);
        var page = new VBox(tiles, new HBox(20, left, rankings));
        page.getStyleClass().add("page");
        getChildren().add(Nodes.scrolling(page));
        state.shown().when(state.isOn(Page.OVERVIEW)).subscribe(shown -> {
            advise(shown.capture().diagnostics());
            summarise();
        });
        consumersEach.subscribe((old, count) -> summarise());
    }

    private void summarise() {
        Shown shown = state.shown().get();
        int count = consumersEach.getValue();
        summing.submit(() -> Overview.of(shown, count), this::show);
    }

    private void advise(List<Diagnostic> diagnostics) {
        List<Diagnostic> tips = diagnostics.stream()
                .filter(each -> each.severity() == Diagnostic.Severity.ADVICE)
                .toList();
        advice.show(tips);
        Nodes.setShown(adviceSection, !tips.isEmpty());
    }

    private void show(Overview overview) {
        List<Node> boxes = tiles.getChildren();
        while (boxes.size() < overview.tiles().size()) {
            boxes.add(new TileBox());
        }
        boxes.subList(overview.tiles().size(), boxes.size()).clear();
        for (int index = 0; index < boxes.size(); index++) {
            ((TileBox) boxes.get(index)).show(overview.tiles().get(index));
        }
        Nodes.setShown(tiles, !boxes.isEmpty());
        rankings.show(overview.rankings());
    }

    private static final class TileBox extends VBox {
        private final Label name = Labels.of("", "muted", "small");
        private final Label size = Labels.of("", "tile-size");
        private final Label change = Labels.of("", "figure", "tiny");
        private final FlowPane changeLine = new FlowPane(4, 0, change, Labels.of("since baseline", "muted", "tiny"));
        private String explanation = "";

        TileBox() {
            getStyleClass().add("tile");
            HBox.setHgrow(this, Priority.ALWAYS);
            changeLine.setRowValignment(VPos.BASELINE);
            getChildren().addAll(name, size, changeLine);
            Cells.explainOnHover(name, () -> explanation);
            Cells.explainOnHover(size, () -> explanation);
        }

        void show(Overview.Tile tile) {
            name.setText(tile.name());
            size.setText(Unit.BYTES.format(tile.bytes()));
            explanation = Unit.BYTES.formatExact(tile.bytes()) + "\n" + tile.explanation();
            Figure.change(tile.change(), Unit.BYTES).showIn(change);
            boolean hasMoved = tile.change() != Tree.ABSENT && tile.change() != 0;
            Nodes.setShown(changeLine, hasMoved);
        }
    }

    private final class RankingBox implements Column.Slot<Overview.Ranking> {
        private final Label title = Labels.heading("");
        private final Column<Overview.Consumer> consumers = new Column<>(ConsumerRow::new, "consumers");
        private final VBox box = new VBox(8, title, consumers);

        @Override
        public Node node() {
            return box;
        }

        @Override
        public void show(Overview.Ranking ranking) {
            title.setText(ranking.title().toUpperCase(Locale.ROOT));
            consumers.show(ranking.consumers());
        }
    }

    private final class ConsumerRow implements Column.Slot<Overview.Consumer> {
        private final Hyperlink name = Labels.link("", () -> {});
        private final Label size = Labels.rigid("");
        private final Bar bar = new Bar();
        private final VBox row = new VBox(2, new HBox(8, name, Labels.spacer(), size), bar);
        private long bytes;

        ConsumerRow() {
            Cells.explainOnHover(size, () -> Unit.BYTES.formatExact(bytes));
        }

        @Override
        public Node node() {
            return row;
        }

        @Override
        public void show(Overview.Consumer consumer) {
            name.setText(consumer.name());
            name.setOnAction(event -> state.reveal(consumer.node()));
            size.setText(Unit.BYTES.format(consumer.bytes()));
            bytes = consumer.bytes();
            // Not in its category's colour, which the timeline above may be using for a process.
            bar.show(Swatch.AMOUNT, consumer.fraction());
        }
    }
}
