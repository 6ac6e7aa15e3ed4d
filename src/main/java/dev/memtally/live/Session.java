package dev.memtally.live;

import dev.memtally.format.recording.MarkLines;
import dev.memtally.live.LiveStatus.Phase;
import dev.memtally.model.Capture;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * One source being recorded. Whoever shows it asks for {@link #capture} and {@link #status} as often as they like, from
 * any thread; the recording never waits for them, so to pause a display is just to stop asking.
 */
public final class Session {
    /** Time enough for a source to undo what it set up. */
    public static final Duration TIME_TO_STOP = Duration.ofSeconds(10);

    private static final Set<Session> RUNNING = ConcurrentHashMap.newKeySet();

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(Session::stopAll));
    }

    private final LiveSource source;
    private final Recording recording;
    private final GrowingCapture capture;
    private final Pace pace;
    private final Lifetime lifetime;

    private Session(LiveSource source, Recording recording, Optional<Duration> interval) {
        this.source = source;
        this.recording = recording;
        capture = new GrowingCapture(source.title(), recording.folder());
        pace = new Pace(interval.or(source::usualInterval).orElse(Duration.ofSeconds(1)));
        lifetime = new Lifetime(pace, this::ended);
    }

    /** Returns at once. Without an interval, the source's usual one applies. */
    public static Session start(LiveSource source, Recording recording, Optional<Duration> interval) {
        var session = new Session(source, recording, interval);
        return session.run(Optional.of(session.capture));
    }

    /** The same for a recording that nobody watches: its capture stays empty, so its memory does not grow. */
    public static Session startUnwatched(LiveSource source, Recording recording, Optional<Duration> interval) {
        return new Session(source, recording, interval).run(Optional.empty());
    }

    public LiveSource source() {
        return source;
    }

    public Recording recording() {
        return recording;
    }

    /** All that has come so far; the same instance until more does. It may take some milliseconds. */
    public Capture capture() {
        return capture.capture();
    }

    /** Once this says that the session has ended, the next {@link #capture} is final. */
    public LiveStatus status() {
        return lifetime.status(recording.sizeBytes());
    }

    public void dumpNow() {
        pace.pollNow();
    }

    /** Returns at once; the source may take a moment to end. */
    public void stop() {
        lifetime.stop(Phase.STOPPED, "");
    }

    /** Whether it ended within that time. */
    public boolean awaitEnd(Duration patience) throws InterruptedException {
        return lifetime.awaitEnd(patience);
    }

    private Session run(Optional<GrowingCapture> display) {
        var feed = new Feed(recording, display, lifetime, pace);
        RUNNING.add(this);
        lifetime.start(() -> {
            feed.appendMark(MarkLines.source(source.title()));
            source.run(feed);
            stop();
        });
        return this;
    }

    private void ended() {
        RUNNING.remove(this);
        capture.finish();
    }

    private static void stopAll() {
        RUNNING.forEach(Session::stop);
        try {
            for (Session session : RUNNING) {
                session.awaitEnd(TIME_TO_STOP);
            }
        } catch (InterruptedException impatient) {
            Thread.currentThread().interrupt();
        }
    }
}
