package dev.memtally.ui.attach;

import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.testing.AngleLog;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.Test;

class LiveTabTest extends LiveWindowTest {
    private static final int MIB = 1 << 20;

    private final AngleLog log = new AngleLog();
    private final AngleLog.App game = log.start(GAME_PID, GAME);
    private int sentLines;

    @Test
    void gaugeMovesAsTheAppGrows() throws IOException {
        // All but 2,000 KiB is attributed: 6,000 of 8,000, then 18,000 of 20,000.
        phone.run(GAME_PID, GAME, 6_000);
        attachToPhone();
        awaitText(".gauge-pane", "75.0%");

        phone.run(GAME_PID, GAME, 18_000);
        click("#live-bar", "Dump now");

        awaitText(".gauge-pane", "90.0%");
        assertThat(textsIn(".gauge-pane")).contains("Meets the target");
    }

    @Test
    void aPhoneWithoutAngleReportsSaysWhyUntilTheyCome() throws IOException {
        attachToPhone();
        awaitText("#live-empty", "no GPU memory reports from ANGLE");
        screenshots("live-empty");

        phone.run(GAME_PID, GAME, 6_000);
        click("#live-bar", "Dump now");
        awaitText(".gauge-pane", "75.0%");
        awaitText(".live-banner", "no GPU memory reports from ANGLE");
        screenshots("live-stock-phone");

        allocate(1);
        await(() -> assertThat(textsIn(".live-banner")).isEmpty());
    }

    @Test
    void pauseHoldsTheDisplayAndLosesNothing() throws IOException {
        attachToPhone();
        allocate(2);
        click("#live-bar", "Pause");

        allocate(3);
        assertThat(shownEvents()).isEqualTo(2);
        awaitText("#status", "display paused");

        click("#live-bar", "Resume");
        assertThat(shownEvents()).isEqualTo(5);
    }

    @Test
    void anEarlierMomentStaysWhileRecordingGoesOn() throws IOException {
        attachToPhone();
        allocate(4);
        act(() -> state().selectStep(1));

        allocate(3);
        assertThat(shownEvents()).isEqualTo(7);
        assertThat(onFx(() -> state().shown().get().step())).isEqualTo(1);

        click("#live-bar", "Resume");
        assertThat(onFx(() -> state().shown().get().step())).isEqualTo(7);
    }

    @Test
    void sinceNowListsOnlyWhatCameLaterAndIsStillHeld() throws IOException {
        attachToPhone();
        allocate(4);
        click("#live-bar", "Since now");

        allocate(3);
        game.release(game.allocate("Image", 0xdead, 64 * MIB));
        send(9);
        click("#pages", "GPU");

        awaitText(".capture", "3 objects, 3.0 MiB");
    }

    @Test
    void aPulledCableIsExplainedAndRecordingGoesOnAfterIt() throws IOException {
        phone.run(GAME_PID, GAME, 6_000);
        attachToPhone();
        allocate(20);

        phone.become("");
        awaitText(".live-banner", "Plug it in again");
        screenshots("live-unplugged");

        phone.become("device");
        allocate(20);
        awaitText("#status", "1 reconnect, nothing lost");
        click("#pages", "GPU");
        screenshots("live-gpu");
        act(() -> stage.setWidth(960));
        screenshot("live-narrow");
    }

    @Test
    void aLogOnStandardInputIsFollowedToItsEnd() {
        game.allocate("Image", 1, MIB);
        act(() ->
                attaching.readStandardInput(new ByteArrayInputStream(log.text().getBytes(StandardCharsets.UTF_8))));

        awaitText(".live-banner", "Standard input has ended.");
        assertThat(shownEvents()).isEqualTo(1);
        assertThat(textsIn("#live-bar")).contains("Save…").doesNotContain("Stop");
    }

    @Test
    void anythingElseOnStandardInputOpensLikeAFile() throws IOException {
        byte[] dump = Files.readAllBytes(Path.of("sample-dumps", "cobalt-4k.json"));
        act(() -> attaching.readStandardInput(new ByteArrayInputStream(dump)));

        awaitText("#status", "Cobalt");
        assertThat(textsIn("#live-bar")).isEmpty();
    }

    @Test
    void aGrowingFileIsFollowed() throws IOException {
        game.allocate("Image", 1, MIB);
        Path file = Files.writeString(folder.resolve("game.log"), log.text());
        picks.add(file);
        chooseFromAttachMenu("Growing log file…");
        awaitText("#status", "1 GPU event");

        game.allocate("Image", 2, MIB);
        Files.write(
                file, log.lines().subList(log.lines().size() - 1, log.lines().size()), StandardOpenOption.APPEND);

        awaitText("#status", "2 GPU events");
    }

    /** Has the game allocate objects of 1 MiB, and waits until they are recorded. */
    private void allocate(int objects) {
        for (int count = 0; count < objects; count++) {
            game.allocate("Device Memory", log.lines().size(), MIB);
        }
        send(log.lines().stream().filter(line -> line.contains("size=")).count());
    }

    private void send(long eventsInAll) {
        phone.log(log.lines().subList(sentLines, log.lines().size()));
        sentLines = log.lines().size();
        awaitText("#status", " " + eventsInAll + " GPU event");
    }

    private int shownEvents() {
        settle();
        return onFx(() -> state().shown().get().capture().gpuLog().orElseThrow().eventCount());
    }
}
