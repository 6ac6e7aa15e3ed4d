package dev.memtally.ui.compare;

import dev.memtally.model.NodeRef;
import dev.memtally.ui.compare.CompareModel.Comparison;
import dev.memtally.ui.compare.CompareModel.Form;
import dev.memtally.ui.results.ChoiceMenu;
import dev.memtally.ui.results.ResultTable;
import dev.memtally.ui.results.Tone;
import dev.memtally.ui.state.CaptureState;
import dev.memtally.ui.widgets.Buttons;
import dev.memtally.ui.widgets.EmptyState;
import dev.memtally.ui.widgets.Labels;
import dev.memtally.ui.widgets.Nodes;
import dev.memtally.ui.widgets.Segments;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** What changed: the nodes that explain it, ranked, or the whole signed tree. */
public final class ComparePane extends BorderPane {
    private static final int FIRST_FEW = 15;

    private final CompareModel model;
    private final Consumer<Consumer<CaptureState>> openAnother;
    private final Label sides = Labels.paragraph("", "strong");
    private final Label notes = Labels.paragraph("", "toned", "pane-note");

    private final EmptyState nothing = new EmptyState(Feather.GIT_PULL_REQUEST, "", "");

    private ResultTable<NodeRef> table;

    /** {@code open} holds every tab's state, and {@code openAnother} asks the user for a file to add to them. */
    public ComparePane(
            CaptureState state, ObservableList<CaptureState> open, Consumer<Consumer<CaptureState>> openAnother) {
        this.openAnother = openAnother;
        model = new CompareModel(state, open);
        getStyleClass().add("compare-pane");
        state.capture().map(capture -> capture.timeline().size() > 1).subscribe(this::advise);
        Tone.WARNING.applyTo(notes);

        nothing.getChildren().add(Buttons.of("Compare with a file…", this::chooseFile));
        setTop(new VBox(bar(state), notes));
        table = newTable(state);
        // A table's idle cells keep their last rows, and through them a capture that may have been closed.
        model.against().subscribe((old, other) -> {
            table = newTable(state);
            show(model.comparison().getValue());
        });
        model.comparison().subscribe(this::show);
    }

    /** Empty while there is nothing to compare with. */
    public Optional<Sides> sides() {
        return model.sides();
    }

    public void chooseFile() {
        openAnother.accept(model.against()::set);
    }

    private ResultTable<NodeRef> newTable(CaptureState state) {
        ResultTable<NodeRef> made = new ResultTable<NodeRef>("Name", FIRST_FEW, state::reveal)
                .withText("Process", 186)
                .withFigures("Before", 84)
                .withFigures("After", 84)
                .withFigures("Change", 92)
                .withBars("");
        made.setPlaceholder(Labels.of("No differences to show.", "muted"));
        made.getColumns().get(1).visibleProperty().bind(model.form().isEqualTo(Form.RANKED));
        return made;
    }

    private HBox bar(CaptureState state) {
        var against = new ChoiceMenu();
        against.setMinWidth(USE_PREF_SIZE);
        against.setMaxWidth(220);
        against.textProperty().bind(model.against().map(choice -> "Against " + model.nameOf(choice)));
        against.setOnShowing(event -> offerChoices(against));
        offerChoices(against);
        Button swap = Buttons.of(
                "Swap", () -> model.isSwapped().set(!model.isSwapped().get()));
        model.against().subscribe(other -> Nodes.setShown(swap, !other.equals(state)));
        Node forms = Segments.of(
                List.of(Form.values()),
                form -> form == Form.RANKED ? "Ranked" : "Tree",
                model.form(),
                model.form()::set);

        var bar = new HBox(sides, Labels.spacer(), against, swap, forms);
        bar.getStyleClass().add("pane-bar");
        return bar;
    }

    private void offerChoices(ChoiceMenu menu) {
        // By number, since the items outlive the tabs that they stand for.
        List<CaptureState> choices = model.choices();
        menu.offer(
                IntStream.range(0, choices.size()).boxed().toList(),
                choices.indexOf(model.against().get()),
                index -> "Against " + model.nameOf(choices.get(index)),
                index -> model.against().set(model.choices().get(index)));

        menu.getItems().addAll(new SeparatorMenuItem(), Buttons.item("Against a file…", this::chooseFile));
    }

    private void advise(boolean hasTimeline) {
        if (hasTimeline) {
            nothing.say(
                    "Choose two moments, or another file",
                    "Drag a range on the timeline to compare its ends, or compare this capture with another.");
        } else {
            nothing.say(
                    "Choose another file", "This capture has one moment. Compare it with one from before or after.");
        }
    }

    private void show(Optional<Comparison> comparison) {
        sides.setText(
                comparison.map(of -> of.oldSide() + "  →  " + of.newSide()).orElse(""));
        Nodes.say(notes, String.join("\n", comparison.map(Comparison::notes).orElse(List.of())));

        table.show(comparison.map(Comparison::rows).orElse(List.of()));
        setCenter(comparison.isPresent() ? table : nothing);
    }
}
