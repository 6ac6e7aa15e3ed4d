package dev.memtally.live.devtools;

import dev.memtally.format.InputException;
import dev.memtally.live.Dump;
import dev.memtally.live.Feed;
import dev.memtally.live.LiveException;
import dev.memtally.live.LiveSource;
import dev.memtally.model.Mark;
import dev.memtally.model.Moment;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Polls a browser for memory dumps. What fails at the first dump ends the recording; later, it is waited out. */
public final class DevToolsSource implements LiveSource {
    public static final int DEFAULT_PORT = 9222;
    public static final Duration USUAL_INTERVAL = Duration.ofSeconds(5);

    /** A dump that is under way at the stop may finish within this time. */
    private static final int GRACE_SECONDS = 3;

    private final int port;
    private final String place;
    private final Optional<String> ifUnreachable;
    private volatile @Nullable Connection connection;
    private boolean hasDump;
    private boolean hasMissedDump;

    public DevToolsSource(int port) {
        this(port, "port " + port, Optional.empty());
    }

    /** For a port that leads to another place, where advice about the port itself would mislead. */
    public DevToolsSource(int port, String place, Optional<String> ifUnreachable) {
        this.port = port;
        this.place = place;
        this.ifUnreachable = ifUnreachable;
    }

    @Override
    public String title() {
        return "DevTools port " + port;
    }

    @Override
    public Optional<Duration> usualInterval() {
        return Optional.of(USUAL_INTERVAL);
    }

    @Override
    public void run(Feed feed) throws IOException, InterruptedException {
        feed.onStop(() -> CompletableFuture.delayedExecutor(GRACE_SECONDS, TimeUnit.SECONDS)
                .execute(this::disconnect));
        try {
            while (feed.awaitPoll()) {
                poll(feed);
            }
        } finally {
            disconnect();
        }
    }

    private void poll(Feed feed) throws IOException, InterruptedException {
        Moment moment;
        byte[] trace;
        try {
            Connection browser = connected();
            MemoryDumps.start(browser);
            moment = Dump.now();
            trace = MemoryDumps.takeAndEnd(browser);
        } catch (IOException failure) {
            disconnect();
            miss(feed, explain(failure));
            return;
        }
        try {
            feed.savePacked(Map.of(Dump.TRACE.fileName(moment), trace));
        } catch (InputException useless) {
            miss(feed, "The browser sent a trace without a memory dump. It may be built without memory-infra.");
            return;
        }
        if (hasMissedDump) {
            feed.mark(Mark.Kind.GAP, moment, "The browser gave no dumps for a while, and may have restarted.");
        }
        hasDump = true;
        hasMissedDump = false;
        feed.recording("");
    }

    private void miss(Feed feed, String why) throws LiveException {
        if (!hasDump) {
            throw new LiveException(why);
        }
        hasMissedDump = true;
        feed.waiting(why);
    }

    private String explain(IOException failure) {
        if (failure instanceof Connection.Refusal) {
            return "The browser gives no memory dump: " + failure.getMessage()
                    + ". If chrome://tracing or a Performance panel is recording, stop that.";
        }
        if (hasDump) {
            return "The browser on " + place + " is gone. Recording goes on when it is back.";
        }
        return failure instanceof LiveException unreachable
                ? ifUnreachable.orElse(unreachable.getMessage())
                : "The browser on " + place + " stopped answering. Check that it is running, and attach again.";
    }

    private Connection connected() throws LiveException, InterruptedException {
        Connection open = connection;
        if (open == null) {
            open = Connection.open(port);
            connection = open;
        }
        return open;
    }

    private void disconnect() {
        Connection open = connection;
        connection = null;
        if (open != null) {
            open.close();
        }
    }
}
