package dev.memtally.ui.chart.gauge;

import dev.memtally.analysis.Gauge;
import dev.memtally.analysis.Gauge.Part;
import dev.memtally.model.Unit;
import dev.memtally.ui.results.Tone;
import dev.memtally.ui.state.CaptureState;
import dev.memtally.ui.theme.Swatch;
import dev.memtally.ui.widgets.Cells;
import dev.memtally.ui.widgets.Labels;
import dev.memtally.ui.widgets.Legend;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** How much of the selected memory is accounted for, against a target that the user can set. */
public final class GaugePane extends VBox {
    private final GaugeModel model;
    private final Label heading = Labels.heading("");
    private final Dial dial = new Dial();
    private final Label percent = Labels.of("", "gauge-percent");
    private final Label basis = Labels.of("", "gauge-basis");
    private final Label verdict = Labels.of("", "toned", "strong", "small");
    private final TextField target = new TextField();
    private final VBox parts = new VBox();

    public GaugePane(CaptureState state) {
        model = new GaugeModel(state);
        getStyleClass().add("gauge-pane");
        parts.getStyleClass().add("gauge-parts");
        var figures = new VBox(percent, basis);
        figures.getStyleClass().add("gauge-figures");
        getChildren().addAll(heading, new StackPane(dial, figures), verdictRow(), parts);

        Runnable update =
                () -> show(model.judged().getValue(), state.targetPercent().get());
        model.judged().subscribe(judged -> update.run());
        state.targetPercent().subscribe(now -> {
            target.setText(model.targetAsTyped());
            update.run();
        });
    }

    private HBox verdictRow() {
        target.getStyleClass().add("gauge-target");
        target.setAccessibleText("Attribution target in percent");
        target.setOnAction(event -> commitTarget());
        target.focusedProperty().subscribe((was, is) -> commitTarget());
        Label label = Labels.rigid("target", "muted", "small");
        label.setLabelFor(target);
        return row(verdict, Labels.spacer(), label, target, Labels.rigid("%", "muted", "small"));
    }

    private void commitTarget() {
        model.setTarget(target.getText());
        target.setText(model.targetAsTyped());
    }

    private void show(GaugeModel.Judged judged, double targetPercent) {
        Gauge gauge = judged.gauge();
        heading.setText(Labels.heading("Attribution · " + judged.subject()).getText());
        dial.show(gauge, targetPercent);
        showVerdict(gauge.state(targetPercent));
        if (gauge instanceof Gauge.Reading reading) {
            percent.setText(reading.percent(targetPercent));
            basis.setText(reading.ofBasis());
            parts.getChildren().setAll(partsOf(reading));
        } else if (gauge instanceof Gauge.NotApplicable absent) {
            percent.setText("–");
            basis.setText("");
            parts.getChildren().setAll(Labels.paragraph(absent.reason(), "muted", "small"));
        }
    }

    private void showVerdict(Gauge.State state) {
        Tone tone = switch (state) {
            case MEETS_TARGET -> Tone.GOOD;
            case BELOW_TARGET, EXCEEDS_RESIDENT -> Tone.WARNING;
            case NOT_APPLICABLE -> Tone.MUTED;
        };
        tone.applyTo(verdict);
        verdict.setText(
                Character.toUpperCase(state.label().charAt(0)) + state.label().substring(1));
    }

    private static List<Node> partsOf(Gauge.Reading reading) {
        Part attributed = reading.attributed();
        if (new DialScale(reading).isExceeded()) {
            return List.of(
                    row(Labels.of(attributed.label()), Labels.spacer(), figureOf(attributed.bytes())),
                    partRow(Swatch.AMOUNT, "Up to 100%", reading.basisBytes()),
                    partRow(Swatch.WARNING, "Over 100%", attributed.bytes() - reading.basisBytes()),
                    Labels.paragraph(
                            "More is reported than is in memory, so this proves nothing about the target.",
                            "muted",
                            "small"));
        }
        return Stream.concat(Stream.of(attributed), reading.gap().stream())
                .<Node>map(part -> partRow(DialScale.swatchOf(part), part.label(), part.bytes()))
                .toList();
    }

    private static HBox partRow(Swatch swatch, String label, long bytes) {
        return row(Legend.dot(swatch), Labels.of(label), Labels.spacer(), figureOf(bytes));
    }

    private static Label figureOf(long bytes) {
        Label figure = Labels.rigid(Unit.BYTES.format(bytes));
        Cells.explainOnHover(figure, () -> Unit.BYTES.formatExact(bytes));
        return figure;
    }

    private static HBox row(Node... children) {
        var row = new HBox(children);
        row.getStyleClass().add("gauge-row");
        return row;
    }
}
