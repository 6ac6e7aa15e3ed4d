package dev.memtally.ui.shell;

import dev.memtally.ui.widgets.Labels;
import dev.memtally.ui.workspace.Jobs;
import javafx.concurrent.Worker;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A card with progress and Cancel for each running job. The cards float, so the rest of the window stays usable. */
final class JobCards extends VBox {
    JobCards(Jobs jobs) {
        setId("jobs");
        setPickOnBounds(false);
        setFillWidth(false);
        Runnable refresh = () -> getChildren()
                .setAll(jobs.running().stream().map(JobCards::cardOf).toList());
        jobs.running().subscribe(refresh);
        refresh.run();
    }

    private static Node cardOf(Worker<?> job) {
        var progress = new ProgressBar();
        progress.progressProperty().bind(job.progressProperty());
        progress.setPrefWidth(340);
        progress.setAccessibleText(job.getTitle());
        var title = Labels.of(job.getTitle() + "…");
        title.setMaxWidth(340);
        var cancel = new Button("Cancel");

        cancel.setOnAction(event -> job.cancel());
        var card = new HBox(new VBox(8, title, progress), cancel);
        card.getStyleClass().add("job");
        return card;
    }
}
