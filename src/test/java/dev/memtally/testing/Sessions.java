package dev.memtally.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.format.Opener;
import dev.memtally.live.LiveSource;
import dev.memtally.live.LiveStatus;
import dev.memtally.live.Recording;
import dev.memtally.live.Session;
import dev.memtally.model.Capture;
import dev.memtally.model.Snapshot;
import java.io.File;
import java.io.IOException;
import java.net.NetworkInterface;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.testfx.util.WaitForAsyncUtils;

/** Runs live sessions. Polls come only when a test asks for them, so no test depends on the time that things take. */
public final class Sessions {
    public static final Duration PATIENCE = Duration.ofSeconds(90);

    private Sessions() {}

    public static Session start(LiveSource source, Path folder) throws IOException {
        return Session.start(source, Recording.create(folder), Optional.of(Duration.ofDays(1)));
    }

    public static void await(Callable<Boolean> condition) throws TimeoutException {
        WaitForAsyncUtils.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS, condition);
    }

    public static void awaitDumps(Session session, int dumps) throws TimeoutException {
        await(() ->
                session.status().dumps() >= dumps || session.status().phase().hasEnded());
        assertThat(session.status().dumps()).as(session.status().sentence()).isEqualTo(dumps);
    }

    public static void dumpAgain(Session session) throws TimeoutException {
        int dumps = session.status().dumps();
        session.dumpNow();
        awaitDumps(session, dumps + 1);
    }

    public static LiveStatus awaitEnd(Session session) throws InterruptedException {
        assertThat(session.awaitEnd(PATIENCE)).isTrue();
        return session.status();
    }

    /** Stops the session, and checks that its folder opens as what was shown. */
    public static Capture stopAndReopen(Session session) throws InterruptedException, IOException {
        session.stop();
        assertThat(awaitEnd(session).phase()).as(session.status().sentence()).isEqualTo(LiveStatus.Phase.STOPPED);
        Capture shown = session.capture();
        Capture reopened = Opener.read(session.recording().folder());
        assertThat(Figures.of(reopened, true)).isEqualTo(Figures.of(shown, true));
        assertThat(reopened.snapshots().stream().map(Snapshot::moment).toList())
                .isEqualTo(shown.snapshots().stream().map(Snapshot::moment).toList());
        assertThat(reopened.processes()).isEqualTo(shown.processes());
        assertThat(reopened.marks()).isEqualTo(shown.marks());
        assertThat(reopened.diagnostics()).isEqualTo(shown.diagnostics());
        return reopened;
    }

    /** Another JVM with this one's classes. */
    public static ProcessBuilder java(Class<?> main, Object... args) {
        var command = new ArrayList<>(List.of(
                String.join(File.separator, System.getProperty("java.home"), "bin", "java"),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        List.of(args).forEach(arg -> command.add(arg.toString()));
        return new ProcessBuilder(command);
    }

    /** For tests that start real programs, which must reach neither the network nor the user's own servers. */
    public static void assertNetworkIsPrivate() throws IOException {
        assertThat(NetworkInterface.networkInterfaces().map(NetworkInterface::getName))
                .as("the interfaces in the network namespace that .ci/external-tests makes")
                .containsExactly("lo");
    }
}
