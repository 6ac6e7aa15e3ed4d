package dev.memtally.live;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;

/** Something to attach to. Making one does nothing; a {@link Session} runs it, once. */
public interface LiveSource {
    /** For a tab or a status line, such as {@code Pixel 7} or {@code DevTools port 9222}. */
    String title();

    /** How often it is polled unless the user says; empty if it only listens, so that "Dump now" means nothing. */
    Optional<Duration> usualInterval();

    /**
     * Feeds data until {@link Feed#isStopped}, or until there can be no more. It runs on a thread of its own, which
     * is never interrupted: whatever it blocks on must be released through {@link Feed#onStop}.
     *
     * @throws LiveException to end the recording with that message
     */
    void run(Feed feed) throws IOException, InterruptedException;
}
