package dev.memtally.ui.chart.timeline;

import dev.memtally.analysis.series.Layer;
import dev.memtally.model.Unit;
import dev.memtally.ui.chart.timeline.TimelineModel.Pointed;
import dev.memtally.ui.state.Latest;
import dev.memtally.ui.state.Selection;
import dev.memtally.ui.theme.Swatch;
import dev.memtally.ui.widgets.Cells;
import dev.memtally.ui.widgets.Labels;
import dev.memtally.ui.widgets.Legend;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The layers in the order of the stack, each with its figure under the pointer or else at the selected moment. */
final class TimelineLegend extends VBox {
    private static final PseudoClass POINTED = PseudoClass.getPseudoClass("pointed");

    private final TimelineModel model;
    private final List<Row> rows = new ArrayList<>();
    private final Latest measuring = new Latest();

    TimelineLegend(TimelineModel model) {
        this.model = model;
        getStyleClass().add("timeline-legend");
        model.data().subscribe(data -> update());
        model.pointed().subscribe((old, pointed) -> update());
        model.state().selection().map(Selection::step).subscribe((old, step) -> update());
    }

    private void update() {
        TimelineData data = model.data().getValue();
        Optional<Pointed> pointed = model.pointed()
                .get()
                .filter(at -> at.sample() < data.series().samples().size());
        int step = Math.min(model.step(), data.lastStep());
        measuring.submit(
                () -> data.series().layers().isEmpty()
                        ? List.<Long>of()
                        : data.bytesAt(pointed.map(at -> data.series().samples().step(at.sample()))
                                .orElse(step)),
                bytes -> show(data, bytes, pointed.map(Pointed::layer).orElse(-1)));
    }

    private void show(TimelineData data, List<Long> bytes, int pointedLayer) {
        List<Layer> layers = data.series().layers();
        while (rows.size() < layers.size()) {
            rows.add(new Row());
            getChildren().add(0, rows.get(rows.size() - 1));
        }
        while (rows.size() > layers.size()) {
            getChildren().remove(rows.remove(rows.size() - 1));
        }

        for (int layer = 0; layer < layers.size(); layer++) {
            rows.get(layer).show(layers.get(layer), data.swatches().get(layer), bytes.get(layer));
            rows.get(layer).pseudoClassStateChanged(POINTED, pointedLayer == layer);
        }
    }

    private final class Row extends HBox {
        private final Label name = Labels.of("");
        private final Label figure = Labels.rigid("", "muted");
        private @Nullable Swatch swatch;

        Row() {
            getStyleClass().add("legend-row");
            getChildren().addAll(name, Labels.spacer(), figure);
            Cells.explainOnHover(name, name::getText);
        }

        void show(Layer layer, Swatch color, long bytes) {
            if (color != swatch) {
                swatch = color;
                name.setGraphic(Legend.dot(color));
            }
            name.setText(layer.name());
            setOnMouseClicked(event -> model.open(layer));
            figure.setText(Unit.BYTES.format(bytes));
        }
    }
}
