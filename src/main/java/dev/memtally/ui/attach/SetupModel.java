package dev.memtally.ui.attach;

import dev.memtally.live.adb.AngleSetup;
import dev.memtally.live.adb.AngleSetup.Step;
import dev.memtally.live.adb.Device;
import dev.memtally.live.adb.ShellCommand;
import dev.memtally.live.adb.UndoList;
import dev.memtally.ui.state.Latest;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;

/** Plans, runs and undoes the set-up of ANGLE's reports. Only {@link #run} and {@link #undo} change the device. */
final class SetupModel {
    private static final String RAN = "Done. Start the app again on the device.";
    private static final String UNDONE = "The device has its earlier settings again. Restart the app to apply them.";

    /** The last change's outcome, which is empty before the first. */
    record Outcome(boolean isFailure, String sentence) {}

    private interface Change {
        void make() throws IOException;
    }

    private final Device device;
    private final UndoList undoList;
    private final ObjectProperty<Answer<List<Step>>> plan = new SimpleObjectProperty<>(Answer.refusal(""));
    private final ObjectProperty<Answer<List<ShellCommand>>> undoing = new SimpleObjectProperty<>(Answer.refusal(""));
    private final ObjectProperty<Outcome> outcome = new SimpleObjectProperty<>(new Outcome(false, ""));
    private final BooleanProperty isChanging = new SimpleBooleanProperty();
    private final Latest planning = new Latest();
    private final Latest changing = new Latest();
    private String app = "";
    private String anglePackage = "";
    private int requests;

    SetupModel(Device device, UndoList undoList) {
        this.device = device;
        this.undoList = undoList;
    }

    ReadOnlyObjectProperty<Answer<List<Step>>> plan() {
        return plan;
    }

    /** What would undo all set-ups of this device so far, also those of earlier runs of the program. */
    ReadOnlyObjectProperty<Answer<List<ShellCommand>>> undoing() {
        return undoing;
    }

    ReadOnlyObjectProperty<Outcome> outcome() {
        return outcome;
    }

    ReadOnlyBooleanProperty isChanging() {
        return isChanging;
    }

    void planFor(String typedApp, String typedAnglePackage) {
        app = typedApp.strip();
        anglePackage = typedAnglePackage.strip();
        replan();
    }

    /** Runs exactly the steps that are shown. */
    void run() {
        plan.get().value().ifPresent(steps -> change(() -> AngleSetup.apply(device, steps, undoList), RAN));
    }

    void undo() {
        change(() -> AngleSetup.undo(device, undoList), UNDONE);
    }

    private void change(Change change, String success) {
        isChanging.set(true);
        outcome.set(new Outcome(false, "Running…"));
        changing.submit(
                () -> Answer.to(() -> {
                    change.make();
                    return success;
                }),
                answer -> {
                    outcome.set(
                            new Outcome(answer.value().isEmpty(), answer.value().orElse(answer.problem())));
                    replan();
                    isChanging.set(false);
                });
    }

    /** A plan for what was typed earlier is withdrawn at once, so that it cannot be confirmed by mistake. */
    private void replan() {
        record Read(Answer<List<Step>> plan, Answer<List<ShellCommand>> undoing) {}
        int request = ++requests;
        String forApp = app;
        Optional<String> ownBuild = Optional.of(anglePackage).filter(name -> !name.isEmpty());
        plan.set(Answer.refusal("Reading the device's settings…"));
        planning.submit(() -> new Read(planOf(forApp, ownBuild), Answer.to(undoList::commands)), read -> {
            if (request == requests) {
                plan.set(read.plan());
                undoing.set(read.undoing());
            }
        });
    }

    private Answer<List<Step>> planOf(String forApp, Optional<String> ownBuild) {
        return forApp.isEmpty()
                ? Answer.refusal("Choose an app to see the commands.")
                : Answer.to(() -> AngleSetup.plan(device, forApp, ownBuild));
    }
}
