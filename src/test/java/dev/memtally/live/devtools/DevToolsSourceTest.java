package dev.memtally.live.devtools;

import static dev.memtally.testing.Sessions.await;
import static dev.memtally.testing.Sessions.awaitDumps;
import static dev.memtally.testing.Sessions.awaitEnd;
import static dev.memtally.testing.Sessions.dumpAgain;
import static dev.memtally.testing.Sessions.stopAndReopen;
import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.live.LiveStatus;
import dev.memtally.live.LiveStatus.Phase;
import dev.memtally.live.Session;
import dev.memtally.model.Mark;
import dev.memtally.model.Metric;
import dev.memtally.model.View;
import dev.memtally.testing.Sessions;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DevToolsSourceTest {
    @TempDir
    Path folder;

    private StandInBrowser browser;

    @BeforeEach
    void startBrowser() throws IOException {
        browser = new StandInBrowser();
        browser.dump = dumpWith(1000);
    }

    @AfterEach
    void closeBrowser() throws IOException {
        browser.close();
    }

    @Test
    void eachDumpIsATraceOfItsOwnAndASnapshot() throws Exception {
        Session session = attach(browser.port());
        awaitDumps(session, 1);
        assertThat(browser.calls.stream().distinct())
                .containsExactly("Tracing.start", "Tracing.requestMemoryDump", "Tracing.end", "IO.read", "IO.close");
        browser.dump = dumpWith(3000);

        dumpAgain(session);

        assertThat(stopAndReopen(session).snapshots())
                .map(snapshot -> snapshot.total(7, View.ALLOCATORS, Metric.EFFECTIVE_SIZE)
                        .orElseThrow())
                .containsExactly(1000L, 3000L);
    }

    @Test
    void aBrowserThatGoesAwayIsWaitedForAndLeavesAGap() throws Exception {
        Session session = attach(browser.port());
        awaitDumps(session, 1);
        browser.dropConnection();
        session.dumpNow();
        await(() -> session.status().sentence().contains("when it is back"));
        assertThat(session.status().phase()).isEqualTo(Phase.WAITING);

        dumpAgain(session);

        assertThat(stopAndReopen(session).marks()).map(Mark::kind).containsExactly(Mark.Kind.GAP);
    }

    @Test
    void theAddressThatTheBrowserGivesLeadsNowhereElse() throws Exception {
        try (var other = new StandInBrowser()) {
            browser.version = "{\"webSocketDebuggerUrl\": \"ws://127.0.0.1:" + other.port() + "/devtools/browser/1\"}";
            Session session = attach(browser.port());
            awaitDumps(session, 1);
            stopAndReopen(session);

            assertThat(other.connections).hasValue(0);
        }
    }

    @Test
    void aRefusedPortSaysHowToOpenIt() throws Exception {
        try (var notListening = new Socket()) {
            notListening.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            int port = notListening.getLocalPort();

            assertThat(failureOn(port)).contains("--remote-debugging-port=" + port);
        }
    }

    @Test
    void anotherKindOfServerIsNamedAsSuch() throws Exception {
        browser.version = "<html>Welcome</html>";

        assertThat(failureOn(browser.port())).contains("does not answer as a browser");
    }

    @Test
    void aBrowserThatIsTracingAlreadyIsLeftToIt() throws Exception {
        browser.refusal = "Tracing has already been started";

        assertThat(failureOn(browser.port())).contains("Tracing has already been started");
        assertThat(browser.calls).containsExactly("Tracing.start");
    }

    private Session attach(int port) throws IOException {
        return Sessions.start(new DevToolsSource(port), folder);
    }

    private String failureOn(int port) throws Exception {
        LiveStatus status = awaitEnd(attach(port));
        assertThat(status.phase()).isEqualTo(Phase.FAILED);
        return status.sentence();
    }

    private static String dumpWith(long bytes) {
        return """
                {"traceEvents": [{"ph": "v", "pid": 7, "ts": 1, "id": "0x1", "args": {"dumps": {"allocators": {"v8":
                  {"guid": "a", "attrs": {"size": {"type": "scalar", "units": "bytes", "value": "%x"}}}}}}}]}
                """.formatted(bytes);
    }
}
