package dev.memtally.ui.attach;

import dev.memtally.live.Recording;
import dev.memtally.model.Unit;
import dev.memtally.ui.workspace.Workspace;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;

/** Saves an unsaved recording, and never lets it go without asking. */
final class Keeper {
    static final ButtonType DISCARD = new ButtonType("Discard", ButtonData.LEFT);

    private static final ButtonType SAVE = new ButtonType("Save…", ButtonData.OK_DONE);
    private static final DateTimeFormatter FOLDER_NAME =
            DateTimeFormatter.ofPattern("'recording'-yyyy-MM-dd-HHmmss", Locale.ROOT);

    private final Attaching attaching;
    private final Workspace workspace;
    private final Recording recording;
    private final String title;
    private final ObjectProperty<Optional<Path>> savedIn = new SimpleObjectProperty<>(Optional.empty());

    Keeper(Attaching attaching, Recording recording, String title) {
        this.attaching = attaching;
        this.workspace = attaching.workspace();
        this.recording = recording;
        this.title = title;
    }

    ReadOnlyObjectProperty<Optional<Path>> savedIn() {
        return savedIn;
    }

    String whereabouts() {
        return savedIn.get()
                .map(folder -> (recording.isSaved() ? "saved in " : "partly saved in ") + folder)
                .orElse("not saved");
    }

    /** Copies what there is so far. */
    void save() {
        saveAfter(() -> {});
    }

    /** If the user chooses to save, the recording is ended first, so that the copy lacks nothing. */
    boolean mayDiscard(Wait.Work end) {
        if (recording.isSaved()) {
            return true;
        }
        workspace.tabs().stream()
                .filter(tab -> tab.origin().inputs().contains(recording.folder()))
                .forEach(workspace::bringToFront);
        String size = Unit.BYTES.format(recording.sizeBytes());
        var question = new Form(
                attaching.owner(),
                "Save the recording of " + title + "?",
                savedIn.get()
                        .map(folder -> "It has grown to " + size + " since you saved it in " + folder + ".")
                        .orElse("It holds " + size + ", and is deleted if you close it without saving."),
                SAVE);
        question.getDialogPane().getButtonTypes().add(DISCARD);
        ButtonType answer = question.showAndWait().orElse(ButtonType.CANCEL);
        return answer.equals(SAVE) ? saveAfter(end) : answer.equals(DISCARD);
    }

    void discard(Wait.Work end) {
        Wait.until(attaching, "Closing the recording", () -> {
            end.run();
            attaching.machine().recordings().discard(recording);
        });
    }

    private boolean saveAfter(Wait.Work first) {
        Optional<Path> chosen = workspace
                .dialogs()
                .chooseDestination(
                        "Save the recording as a new folder",
                        FOLDER_NAME.format(LocalDateTime.now(ZoneId.systemDefault())));
        if (chosen.isEmpty()) {
            return false;
        }
        Path folder = chosen.get();
        boolean isSaved = Wait.until(attaching, "Saving the recording", () -> {
            first.run();
            recording.saveAs(folder);
        });
        if (isSaved) {
            savedIn.set(chosen);
            workspace.settings().addRecent(folder);
            workspace.notices().done("Saved the recording in " + folder + ".");
        }
        return isSaved;
    }
}
