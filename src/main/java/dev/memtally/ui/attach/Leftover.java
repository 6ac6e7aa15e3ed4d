package dev.memtally.ui.attach;

import dev.memtally.format.Opener;
import dev.memtally.format.ReadOptions;
import dev.memtally.format.Source;
import dev.memtally.live.Recording;
import dev.memtally.model.Unit;
import dev.memtally.ui.state.CaptureState;
import dev.memtally.ui.widgets.Buttons;
import dev.memtally.ui.workspace.CaptureTab;
import dev.memtally.ui.workspace.Origin;
import dev.memtally.ui.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;

/** A recording that an earlier run of the program left unsaved, because it crashed or was killed. */
final class Leftover implements Origin {
    private static final ButtonType OPEN = new ButtonType("Open", ButtonData.OK_DONE);
    private static final ButtonType LATER = new ButtonType("Ask next time", ButtonData.CANCEL_CLOSE);

    private final Recording recording;
    private final Keeper keeper;
    private final Button save;

    private Leftover(Attaching attaching, Recording recording, String title) {
        this.recording = recording;
        keeper = new Keeper(attaching, recording, title);
        save = Buttons.of("Save…", keeper::save);
    }

    static void offer(Attaching attaching, List<Recording> left) {
        if (left.isEmpty()) {
            return;
        }
        long bytes = left.stream().mapToLong(Recording::sizeBytes).sum();
        var question = new Form(
                attaching.owner(),
                "Open " + Unit.countOf(left.size(), "unsaved recording") + "?",
                "Memtally ended while it had " + Unit.BYTES.format(bytes) + " of recorded data that you had not saved."
                        + " All that had reached the disk is still there.",
                OPEN);
        question.getDialogPane().getButtonTypes().setAll(OPEN, LATER, Keeper.DISCARD);
        question.on(OPEN, () -> left.forEach(recording -> open(attaching, recording)));
        question.on(Keeper.DISCARD, () -> left.forEach(each -> new Keeper(attaching, each, "").discard(() -> {})));
        question.show();
    }

    private static void open(Attaching attaching, Recording recording) {
        Workspace workspace = attaching.workspace();
        workspace
                .jobs()
                .start(
                        "Opening an unsaved recording",
                        progress -> new Opener(ReadOptions.DEFAULT, progress)
                                .open(List.of(Source.of(recording.folder()))).only().toBuilder()
                                        .name(recording.title())
                                        .build(),
                        capture -> workspace.add(new CaptureTab(
                                new CaptureState(capture), new Leftover(attaching, recording, capture.name()))));
    }

    @Override
    public ObservableValue<String> status() {
        return keeper.savedIn().map(folder -> "Recovered recording · " + keeper.whereabouts());
    }

    @Override
    public List<Path> inputs() {
        return List.of(recording.folder());
    }

    @Override
    public Optional<Node> controls() {
        return Optional.of(save);
    }

    @Override
    public boolean mayClose() {
        return keeper.mayDiscard(() -> {});
    }

    @Override
    public void close() {
        keeper.discard(() -> {});
    }
}
