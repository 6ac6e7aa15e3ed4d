package dev.memtally.ui.attach;

import dev.memtally.live.Session;
import dev.memtally.ui.widgets.Buttons;
import dev.memtally.ui.widgets.Cells;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.binding.IntegerBinding;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A live tab's buttons. Where the tabs need the room, they keep only their icons. */
final class LiveBar extends HBox {
    private static final double TOOLBAR_WIDTH_WITH_TEXT = 1060;
    private static final double TAB_WIDTH = 170;
    private static final PseudoClass NARROW = PseudoClass.getPseudoClass("narrow");

    private final ObservableValue<Boolean> isNarrow;

    LiveBar(LiveModel model, Runnable save, IntegerBinding tabCount) {
        setId("live-bar");
        Session session = model.session();
        Button baseline = button(
                Feather.FLAG,
                "Since now",
                "Set the baseline, to see what is allocated from now on and still held",
                model::setBaselineNow);
        baseline.disableProperty()
                .bind(model.progress().map(now -> now.capture().snapshots().isEmpty()));
        Button dump = button(Feather.CAMERA, "Dump now", "Take a dump without waiting for the next", session::dumpNow);
        Button stop = button(Feather.STOP_CIRCLE, "Stop", "Stop recording, and keep the tab", session::stop);
        Button keep = button(Feather.SAVE, "Save…", "Save the recording so far as a folder", save);
        keep.disableProperty().bind(model.progress().map(now -> !now.status().hasData()));

        var whileLive = new ArrayList<Node>(List.of(pauseButton(model), baseline, dump, keep, stop));
        if (session.source().usualInterval().isEmpty()) {
            whileLive.remove(dump);
        }
        model.hasEnded().subscribe(hasEnded -> getChildren().setAll(hasEnded ? List.of(keep) : whileLive));
        isNarrow = sceneProperty()
                .flatMap(scene -> scene.widthProperty()
                        .lessThan(tabCount.multiply(TAB_WIDTH).add(TOOLBAR_WIDTH_WITH_TEXT)))
                .orElse(false);
        isNarrow.subscribe(narrow -> pseudoClassStateChanged(NARROW, narrow));
    }

    private static Button pauseButton(LiveModel model) {
        ObservableValue<Boolean> isHeld = model.isHeld();
        Button button = button(Feather.PAUSE, "Pause", "Hold the display, or follow again. Recording goes on", () -> {
            if (isHeld.getValue()) {
                model.resume();
            } else {
                model.pause();
            }
        });
        button.setId("pause");
        button.textProperty().bind(isHeld.map(held -> held ? "Resume" : "Pause"));
        button.graphicProperty().bind(isHeld.map(held -> new FontIcon(held ? Feather.PLAY : Feather.PAUSE)));
        return button;
    }

    private static Button button(Ikon icon, String text, String explanation, Runnable action) {
        Button button = Buttons.of(text, action);
        button.setGraphic(new FontIcon(icon));
        Cells.explainOnHover(button, () -> button.getText() + "\n" + explanation + ".");
        return button;
    }
}
