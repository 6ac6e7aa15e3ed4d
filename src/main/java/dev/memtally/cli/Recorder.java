package dev.memtally.cli;

import dev.memtally.format.InputException;
import dev.memtally.live.LiveSource;
import dev.memtally.live.LiveStatus;
import dev.memtally.live.LiveStatus.Phase;
import dev.memtally.live.Recording;
import dev.memtally.live.Session;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Sees a session through on the command line, and says how it goes. */
final class Recorder {
    private static final Duration TICK = Duration.ofMillis(50);

    private final Console console;
    private final Path folder;

    Recorder(Console console, Path folder) {
        this.console = console;
        this.folder = folder;
    }

    Status record(LiveSource source, Optional<Duration> interval, Optional<Duration> duration) {
        var outcome = new CompletableFuture<Status>();
        var onSignal = new Thread(() -> exitWith(outcome));
        Runtime.getRuntime().addShutdownHook(onSignal);
        try {
            Session session = Session.startUnwatched(source, Recording.create(folder), interval);
            watch(session, duration);
            outcome.complete(conclude(session));
            return outcome.join();
        } catch (IOException failure) {
            throw new CommandException(InputException.causeOf(failure));
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new CommandException("The recording was interrupted.");
        } finally {
            outcome.complete(Status.ERROR);
            remove(onSignal);
        }
    }

    /** Ctrl-C is the usual way to end a recording, so the status is the recording's and not the signal's. */
    private static void exitWith(CompletableFuture<Status> outcome) {
        outcome.completeOnTimeout(Status.ERROR, Session.TIME_TO_STOP.toSeconds(), TimeUnit.SECONDS);
        Runtime.getRuntime().halt(outcome.join().code);
    }

    private static void remove(Thread hook) {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException signalled) {
            // The hook is running, and ends the program.
        }
    }

    private void watch(Session session, Optional<Duration> duration) throws InterruptedException {
        String told = "";
        try (var line = new ProgressLine(console)) {
            while (!session.awaitEnd(TICK)) {
                LiveStatus status = session.status();
                if (duration.filter(limit -> status.elapsed().compareTo(limit) >= 0)
                        .isPresent()) {
                    session.stop();
                }
                if (!status.sentence().isEmpty()
                        && !status.sentence().equals(told)
                        && !status.phase().hasEnded()) {
                    line.show("");
                    console.tell(status.sentence());
                }
                told = status.sentence();
                if (console.isTerminal()) {
                    line.show("Recording: " + status.summary() + ". Ctrl-C stops.");
                }
            }
        }
    }

    private Status conclude(Session session) throws IOException {
        LiveStatus status = session.status();
        boolean hasFailed = status.phase() == Phase.FAILED;
        if (hasFailed) {
            console.tellError(status.sentence());
        } else if (!status.sentence().isEmpty()) {
            console.tell(status.sentence());
        }
        if (status.hasData()) {
            console.tell("Recorded " + session.source().title() + " in " + folder + ": " + status.summary() + ".");
        } else {
            session.recording().removeIfEmpty();
            if (!hasFailed) {
                console.tellError("No data came, so nothing was recorded.");
            }
        }
        return hasFailed || !status.hasData() ? Status.ERROR : Status.DONE;
    }
}
