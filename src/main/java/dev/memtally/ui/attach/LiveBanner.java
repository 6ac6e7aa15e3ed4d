package dev.memtally.ui.attach;

import dev.memtally.live.LiveStatus.Phase;
import dev.memtally.ui.widgets.Buttons;
import dev.memtally.ui.widgets.Labels;
import dev.memtally.ui.widgets.Nodes;
import dev.memtally.ui.widgets.Prose;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Above a live tab's figures: why they have stopped coming, or else why ANGLE's are missing. */
final class LiveBanner extends HBox {
    private static final PseudoClass TROUBLE = PseudoClass.getPseudoClass("trouble");

    private final FontIcon icon = new FontIcon();
    private final Label sentence = Labels.paragraph("");
    private final HBox advice = new HBox();
    private boolean mayAdvise;

    LiveBanner(LiveModel model, Optional<Runnable> setUp) {
        getStyleClass().add("live-banner");
        mayAdvise = setUp.isPresent();
        setUp.ifPresent(action -> advice.getChildren()
                .addAll(Buttons.of(SetupDialog.INVITATION, action), Buttons.icon(Feather.X, "Hide this advice", () -> {
                    mayAdvise = false;
                    show(model.progress().get());
                })));
        advice.setMinWidth(USE_PREF_SIZE);
        getChildren().addAll(icon, sentence, Labels.spacer(), advice);
        model.progress().subscribe(this::show);
    }

    private void show(Progress progress) {
        String said = progress.status().sentence();
        boolean isTrouble = progress.phase() == Phase.WAITING || progress.phase() == Phase.FAILED;
        boolean advises = mayAdvise
                && said.isEmpty()
                && !progress.hasEnded()
                && progress.capture().gpuLog().isEmpty();
        sentence.setText(Prose.of(advises ? progress.whyNoAngleReports() : said));
        icon.setIconCode(isTrouble ? Feather.ALERT_TRIANGLE : Feather.INFO);
        pseudoClassStateChanged(TROUBLE, isTrouble);
        Nodes.setShown(advice, advises);
        Nodes.setShown(this, !sentence.getText().isEmpty());
    }
}
