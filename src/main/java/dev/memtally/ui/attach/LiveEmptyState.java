package dev.memtally.ui.attach;

import dev.memtally.live.LiveStatus.Phase;
import dev.memtally.model.Diagnostic;
import dev.memtally.ui.widgets.Buttons;
import dev.memtally.ui.widgets.EmptyState;
import dev.memtally.ui.widgets.Nodes;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;

/** Fills a live tab until its first figures come, and says why they have not. */
final class LiveEmptyState extends StackPane {
    private final EmptyState words = new EmptyState(Feather.RADIO, "", "");
    private final HBox choices = new HBox();
    private final String source;
    private final boolean expectsAngle;

    LiveEmptyState(LiveModel model, Optional<Runnable> setUp) {
        setId("live-empty");
        source = model.session().source().title();
        expectsAngle = setUp.isPresent();
        setUp.ifPresent(action -> choices.getChildren().add(Buttons.of(SetupDialog.INVITATION, action)));
        choices.getStyleClass().add("choices");
        words.getChildren().add(choices);
        getChildren().add(words);
        model.progress().subscribe(this::show);
    }

    private void show(Progress progress) {
        boolean advises = expectsAngle && progress.phase() == Phase.RECORDING;
        Stream<String> reasons = advises
                ? Stream.of(progress.whyNoAngleReports())
                : progress.capture().diagnostics().stream().map(Diagnostic::message);
        words.say(
                titleOf(progress.phase()),
                Stream.concat(Stream.of(progress.status().sentence()), reasons.limit(3))
                        .filter(sentence -> !sentence.isEmpty())
                        .collect(Collectors.joining("\n\n")));
        Nodes.setShown(choices, advises);
    }

    private String titleOf(Phase phase) {
        return switch (phase) {
            case CONNECTING -> "Connecting to " + source + "…";
            case RECORDING -> "No memory figures from " + source + " yet";
            case WAITING -> "Waiting for " + source;
            case STOPPED -> "No memory figures came from " + source;
            case FAILED -> "Could not record " + source;
        };
    }
}
