package dev.memtally.ui.attach;

import dev.memtally.live.LiveStatus;
import dev.memtally.live.Session;
import dev.memtally.model.Capture;
import dev.memtally.ui.state.CaptureState;
import dev.memtally.ui.state.Latest;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Duration;

/** Carries a session's progress into a tab's state. The recording never waits for it. */
final class LiveModel {
    private static final Duration REFRESH = Duration.millis(80);

    private record Update(LiveStatus status, Capture capture) {}

    private final Session session;
    private final CaptureState state;
    private final ObjectProperty<Progress> progress;
    private final BooleanProperty paused = new SimpleBooleanProperty();
    private final Latest asking = new Latest();
    private final Timeline ticks = new Timeline(new KeyFrame(REFRESH, event -> refresh()));

    LiveModel(Session session) {
        this.session = session;
        Capture nothing =
                Capture.builder("Recording").name(session.source().title()).build();
        state = new CaptureState(nothing);
        progress = new SimpleObjectProperty<>(Progress.atStart(session.status(), nothing));
        ticks.setCycleCount(Animation.INDEFINITE);
        ticks.play();
    }

    Session session() {
        return session;
    }

    CaptureState state() {
        return state;
    }

    /** It moves on while the display is paused. */
    ReadOnlyObjectProperty<Progress> progress() {
        return progress;
    }

    ReadOnlyBooleanProperty paused() {
        return paused;
    }

    /** Whether the display stands still, because it is paused or the user has gone back in time. */
    ObservableValue<Boolean> isHeld() {
        return paused.or(state.following().not());
    }

    ObservableValue<Boolean> hasEnded() {
        return progress.map(Progress::hasEnded);
    }

    void pause() {
        paused.set(true);
    }

    void resume() {
        paused.set(false);
        display();
        state.following().set(true);
    }

    /** Measures changes from the newest moment, and moves on from there. */
    void setBaselineNow() {
        resume();
        state.baselineStep().set(lastingStepAtEndOf(state.capture().get()));
    }

    void close() {
        ticks.stop();
    }

    /** A log's closing snapshot moves on as the log grows. Its last event has the same figures, and stays. */
    private static int lastingStepAtEndOf(Capture capture) {
        int last = capture.timeline().size() - 1;
        boolean endsWithLog = capture.gpuLog()
                .filter(log ->
                        log.momentAt(log.eventCount()).equals(capture.timeline().moment(last)))
                .isPresent();
        return Math.max(0, endsWithLog ? last - 1 : last);
    }

    private void refresh() {
        // The status first: once it says that the session has ended, the capture is final.
        asking.submit(() -> new Update(session.status(), session.capture()), this::take);
    }

    private void take(Update update) {
        progress.set(progress.get().next(update.status(), update.capture()));
        if (progress.get().hasEnded()) {
            ticks.stop();
            paused.set(false);
        }
        if (!paused.get()) {
            display();
        }
    }

    private void display() {
        Capture latest = progress.get().capture();
        if (!latest.equals(state.capture().get())) {
            state.replace(latest);
        }
    }
}
