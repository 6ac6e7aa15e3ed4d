package dev.memtally.ui.workspace;

import dev.memtally.ui.state.Latest;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.concurrent.Task;
import javafx.concurrent.Worker;

/** Long work that the user sees the progress of, and can cancel. */
public final class Jobs {
    /** Cancelling interrupts it. The message of its exception is shown as it is. */
    @FunctionalInterface
    public interface Work<T> {
        T run(DoubleConsumer progress) throws IOException;
    }

    private final ObservableList<Worker<?>> running = FXCollections.observableArrayList();
    private final Notices notices;

    Jobs(Notices notices) {
        this.notices = notices;
    }

    public ObservableList<Worker<?>> running() {
        return running;
    }

    public <T> void start(String title, Work<T> work, Consumer<T> onResult) {
        Task<T> task = new Task<>() {
            {
                updateTitle(title);
            }

            @Override
            protected T call() throws IOException {
                return work.run(fraction -> updateProgress(fraction, 1));
            }
        };
        task.setOnCancelled(event -> running.remove(task));
        task.setOnFailed(event -> {
            running.remove(task);
            notices.failed(title, task.getException());
        });
        task.setOnSucceeded(event -> {
            running.remove(task);
            onResult.accept(task.getValue());
        });
        running.add(task);
        Latest.runAlone(task);
    }

    public void cancelAll() {
        List.copyOf(running).forEach(Worker::cancel);
    }
}
