package dev.memtally.ui.attach;

import dev.memtally.live.Session;
import dev.memtally.live.adb.AdbSource;
import dev.memtally.ui.workspace.Origin;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.Region;

/** What a live tab adds to the window. */
final class LiveOrigin implements Origin {
    private final LiveModel model;
    private final Keeper keeper;
    private final LiveBar controls;
    private final LiveBanner banner;
    private final LiveEmptyState emptyState;
    private final ObservableValue<String> status;

    LiveOrigin(Attaching attaching, LiveModel model) {
        this.model = model;
        Session session = model.session();
        keeper = new Keeper(attaching, session.recording(), session.source().title());
        Optional<Runnable> setUp = session.source() instanceof AdbSource adb
                ? Optional.of(() -> new SetupDialog(attaching.owner(), attaching.machine(), adb).show())
                : Optional.empty();
        controls = new LiveBar(
                model, keeper::save, Bindings.size(attaching.workspace().tabs()));
        banner = new LiveBanner(model, setUp);
        emptyState = new LiveEmptyState(model, setUp);
        status = Bindings.createStringBinding(this::statusText, model.progress(), model.paused(), keeper.savedIn());
    }

    @Override
    public ObservableValue<String> status() {
        return status;
    }

    @Override
    public List<Path> inputs() {
        return List.of(model.session().recording().folder());
    }

    @Override
    public Optional<Node> controls() {
        return Optional.of(controls);
    }

    @Override
    public Optional<Node> badge() {
        var light = new Region();
        model.progress()
                .map(Progress::phase)
                .subscribe(phase ->
                        light.getStyleClass().setAll("live-light", phase.name().toLowerCase(Locale.ROOT)));
        light.accessibleTextProperty().bind(model.progress().map(Progress::phaseWord));
        return Optional.of(light);
    }

    @Override
    public Optional<Node> banner() {
        return Optional.of(banner);
    }

    @Override
    public Optional<Node> emptyState() {
        return Optional.of(emptyState);
    }

    @Override
    public boolean mayClose() {
        return !model.session().status().hasData() || keeper.mayDiscard(this::end);
    }

    @Override
    public void close() {
        model.close();
        keeper.discard(this::end);
    }

    private void end() throws InterruptedException {
        model.session().stop();
        model.session().awaitEnd(Session.TIME_TO_STOP);
    }

    private String statusText() {
        Progress progress = model.progress().get();
        if (progress.hasEnded() && progress.status().hasData()) {
            return progress.line() + " · " + keeper.whereabouts();
        }
        return progress.line() + (model.paused().get() ? " · display paused" : "");
    }
}
