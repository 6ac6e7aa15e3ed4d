package dev.memtally.live.devtools;

import static dev.memtally.testing.Sessions.await;
import static dev.memtally.testing.Sessions.stopAndReopen;
import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.analysis.Attribution;
import dev.memtally.analysis.Gauge;
import dev.memtally.analysis.growth.Growth;
import dev.memtally.analysis.growth.SteadyGrowth;
import dev.memtally.live.Recording;
import dev.memtally.live.Session;
import dev.memtally.model.Capture;
import dev.memtally.model.View;
import dev.memtally.testing.Inputs;
import dev.memtally.testing.Sessions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("external")
class RealChromiumTest {
    private static final String LEAKING_PAGE = """
            <title>Leaky</title>
            <script>const kept = []; setInterval(() => kept.push(new Uint8Array(1 << 20).fill(1)), 250);</script>
            """;

    @TempDir
    Path folder;

    private Process chromium;
    private int port;

    @BeforeEach
    void startChromium() throws Exception {
        Sessions.assertNetworkIsPrivate();
        Path profile = folder.resolve("profile");
        var command = new ArrayList<>(List.of(
                "chromium",
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--remote-debugging-port=0",
                "--user-data-dir=" + profile,
                Files.writeString(folder.resolve("leak.html"), LEAKING_PAGE)
                        .toUri()
                        .toString()));
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox");
        }
        chromium = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        Path portFile = profile.resolve("DevToolsActivePort");
        await(() -> Files.exists(portFile) && Files.readAllLines(portFile).size() == 2);
        port = Integer.parseInt(Files.readAllLines(portFile).get(0));
    }

    @AfterEach
    void endChromium() throws Exception {
        if (chromium != null) {
            List<ProcessHandle> helpers = chromium.descendants().toList();
            chromium.destroy();
            chromium.waitFor();
            helpers.forEach(ProcessHandle::destroyForcibly);
            await(() ->
                    helpers.stream().allMatch(helper -> helper.info().command().isEmpty()));
        }
    }

    @Test
    void thePageThatLeaksIsNamedWithItsAllocator() throws Exception {
        Session session = Session.start(
                new DevToolsSource(port),
                Recording.create(folder.resolve("recording")),
                Optional.of(Duration.ofSeconds(1)));
        await(() -> session.status().phase().hasEnded() || dumpsOfThePage(session.capture()) >= 10);

        Capture capture = stopAndReopen(session);

        Growth leak = SteadyGrowth.of(capture).growth().stream()
                .filter(growth -> growth.node().path().names().contains("array_buffer"))
                .findFirst()
                .orElseThrow();
        assertThat(capture.process(leak.node().pid()).labels()).contains("Leaky");
        assertThat(Inputs.last(capture).trees(leak.node().pid())).containsKeys(View.OS, View.MAPPINGS);
        assertThat(Attribution.of(capture, Inputs.last(capture), leak.node().pid()))
                .isInstanceOf(Gauge.Reading.class);
    }

    @Test
    void aConnectionThatDiesWhileTracingLeavesTheBrowserFree() throws Exception {
        try (Connection dying = Connection.open(port)) {
            MemoryDumps.start(dying);
        }

        await(() -> {
            try (Connection next = Connection.open(port)) {
                MemoryDumps.start(next);
                return !Inputs.read(MemoryDumps.takeAndEnd(next)).snapshots().isEmpty();
            } catch (Connection.Refusal stillEnding) {
                return false;
            }
        });
    }

    private static long dumpsOfThePage(Capture capture) {
        return capture.snapshots().stream()
                .filter(snapshot -> snapshot.pids().stream()
                        .anyMatch(pid -> capture.process(pid).labels().contains("Leaky")))
                .count();
    }
}
