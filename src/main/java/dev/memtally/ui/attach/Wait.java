package dev.memtally.ui.attach;

import dev.memtally.ui.state.Latest;
import dev.memtally.ui.widgets.Labels;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.scene.control.Dialog;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** Background work that the user has to wait for, because a tab or the program closes when it is done. */
final class Wait {
    /** Most of it is over before a dialog could be read. */
    private static final long UNANNOUNCED_MILLIS = 100;

    interface Work {
        void run() throws IOException, InterruptedException;
    }

    private Wait() {}

    /** Says whether the work succeeded. If not, the window says why. */
    static boolean until(Attaching attaching, String activity, Work work) {
        var outcome = new CompletableFuture<Optional<Throwable>>();
        Latest.runAlone(() -> outcome.complete(failureOf(work)));
        outcome.copy()
                .completeOnTimeout(Optional.empty(), UNANNOUNCED_MILLIS, TimeUnit.MILLISECONDS)
                .join();
        if (!outcome.isDone()) {
            showUntilDone(attaching.owner(), activity, outcome);
        }
        outcome.join().ifPresent(failure -> attaching.workspace().notices().failed(activity, failure));
        return outcome.join().isEmpty();
    }

    private static Optional<Throwable> failureOf(Work work) {
        try {
            work.run();
            return Optional.empty();
        } catch (IOException | InterruptedException | RuntimeException | Error failure) {
            return Optional.of(failure);
        }
    }

    /** A dialog with neither buttons nor a result cannot be closed. */
    private static void showUntilDone(Window owner, String activity, CompletableFuture<?> outcome) {
        var bar = new ProgressBar();
        bar.setPrefWidth(320);
        bar.setAccessibleText(activity);
        var dialog = new Dialog<Boolean>();
        dialog.initOwner(owner);
        dialog.setTitle("Memtally");
        dialog.getDialogPane().setContent(new VBox(8, Labels.of(activity + "…"), bar));
        dialog.setOnShown(event -> new Latest().submit(outcome::join, done -> dialog.setResult(true)));
        dialog.showAndWait();
    }
}
