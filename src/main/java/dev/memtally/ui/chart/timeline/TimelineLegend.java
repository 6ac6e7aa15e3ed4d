package dev.memtally.ui.chart.timeline;

import dev.memtally.analysis.series.Layer;
import dev.memtally.model.Unit;
import dev.memtally.ui.chart.timeline.TimelineModel.Pointed;
import dev.memtally.ui.theme.Swatch;
import dev.memtally.ui.widgets.Cells;
import dev.memtally.ui.widgets.Labels;
import dev.memtally.ui.widgets.Legend;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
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

    TimelineLegend(TimelineModel model) {
        this.model = model;
        getStyleClass().add("timeline-legend");
        model.data().subscribe(data -> update());
        model.pointed().subscribe(pointed -> update());
        model.state().selection().subscribe(at -> update());
    }

    private void update() {
        TimelineData data = model.data().getValue();
        List<Layer> layers = data.series().layers();
        while (rows.size() < layers.size()) {
            rows.add(new Row(rows.size()));
            getChildren().add(0, rows.get(rows.size() - 1));
        }
        while (rows.size() > layers.size()) {
            getChildren().remove(rows.remove(rows.size() - 1));
        }
        Optional<Pointed> pointed = model.pointed()
                .get()
                .filter(at -> at.sample() < data.series().samples().size());
        OptionalInt sample = pointed.map(at -> OptionalInt.of(at.sample()))
                .orElseGet(() -> data.sampleOf(Math.min(model.step(), data.lastStep())));
        for (int layer = 0; layer < layers.size(); layer++) {
            rows.get(layer).show(layers.get(layer), data.swatches().get(layer), sample);
            rows.get(layer)
                    .pseudoClassStateChanged(
                            POINTED, pointed.map(Pointed::layer).orElse(-1) == layer);
        }
    }

    private final class Row extends HBox {
        private final Label name = Labels.of("");
        private final Label figure = Labels.rigid("", "muted");
        private @Nullable Swatch swatch;

        Row(int index) {
            getStyleClass().add("legend-row");
            getChildren().addAll(name, Labels.spacer(), figure);
            Cells.explainOnHover(name, name::getText);
            setOnMouseClicked(event ->
                    model.open(model.data().getValue().series().layers().get(index)));
        }

        void show(Layer layer, Swatch color, OptionalInt sample) {
            if (color != swatch) {
                swatch = color;
                name.setGraphic(Legend.dot(color));
            }
            name.setText(layer.name());
            figure.setText(sample.isPresent() ? Unit.BYTES.format(layer.bytes(sample.getAsInt())) : "");
        }
    }
}
