package dev.memtally.ui.attach;

import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.live.Feed;
import dev.memtally.live.LiveSource;
import dev.memtally.ui.Fx;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import javafx.application.Platform;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class KeepingTest extends LiveWindowTest {
    @BeforeEach
    void recordTheGame() throws IOException {
        phone.run(GAME_PID, GAME, 6_000);
        attachToPhone();
        awaitText(".gauge-pane", "75.0%");
    }

    @Test
    void closingTheWindowAsksAndCancelKeepsRecording() {
        Platform.runLater(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
        awaitInDialog("Save the recording of Pixel 8");
        screenshots("live-save-question");

        answer("Cancel");

        assertThat(onFx(stage::isShowing)).isTrue();
        assertThat(workspace.tabs()).hasSize(1);
        await(() -> assertThat(phone.isLogcatRunning()).isTrue());
    }

    @Test
    void discardingEndsTheRecordingAndDeletesIt() {
        closeTab();
        answer("Discard");

        await(() -> assertThat(folder.resolve("unsaved").toFile().list()).isEmpty());
        assertThat(workspace.tabs()).isEmpty();
        assertThat(phone.isLogcatRunning()).isFalse();
    }

    @Test
    void aRecordingSavedOnClosingReopensWithTheFiguresThatWereShown() {
        act(() -> state().selectProcess(GAME_PID));
        List<String> shown = textsIn("#side");
        picks.add(folder.resolve("kept"));
        closeTab();
        answer("Save…");
        await(() -> assertThat(onFx(workspace.tabs()::isEmpty)).isTrue());

        open(folder.resolve("kept"));

        assertThat(textsIn("#side")).isEqualTo(shown);
    }

    @Test
    void aSaveThatIsRefusedOverwritesNothingAndKeepsTheTab() throws IOException {
        Path taken = Files.createDirectory(folder.resolve("taken"));
        Path theirs = Files.writeString(taken.resolve("marks.txt"), "theirs");
        picks.add(taken);
        closeTab();
        answer("Save…");

        awaitText("#notice", "is never overwritten");
        assertThat(theirs).hasContent("theirs");
        assertThat(workspace.tabs()).hasSize(1);
    }

    @Test
    void aStoppedAndSavedRecordingClosesWithoutAQuestion() {
        click("#live-bar", "Stop");
        awaitText("#status", "not saved");
        picks.add(folder.resolve("kept"));
        click("#live-bar", "Save…");
        awaitText("#status", "· saved in " + folder.resolve("kept"));

        closeTab();

        await(() -> assertThat(onFx(workspace.tabs()::isEmpty)).isTrue());
    }

    @Test
    void aRecordingLeftByACrashIsOfferedAndStillNeedsSaving() throws IOException {
        Path left = Files.createDirectories(folder.resolve("unsaved/recording_left"));
        Files.writeString(left.resolve("marks.txt"), "memtally recording 1\nsource\tOld phone\n");
        Files.copy(Path.of("sample-dumps", "angle-leak.log"), left.resolve("logcat.txt"));

        act(attaching::offerLeftovers);
        awaitInDialog("Open 1 unsaved recording?");
        screenshots("live-leftover");
        answer("Open");
        awaitText("#status", "Recovered recording · not saved");
        assertThat(textsIn("#capture-tabs")).contains("Old phone");

        closeTab();
        answer("Discard");
        await(() -> assertThat(left).doesNotExist());
    }

    @Test
    void aSourceThatIsSlowToEndIsWaitedForInSight() {
        var mayEnd = new CountDownLatch(1);
        act(() -> attaching.start(new SlowToEnd(mayEnd), Optional.empty()));
        closeTab();
        await(() -> assertThat(onFx(() -> Window.getWindows().size())).isEqualTo(2));
        assertThat(onFx(() -> Fx.textsIn(Window.getWindows().get(1).getScene().getRoot(), ".dialog-pane")))
                .contains("Closing the recording…");

        mayEnd.countDown();

        settle();
        assertThat(onFx(() -> List.copyOf(Window.getWindows()))).containsExactly(stage);
    }

    private record SlowToEnd(CountDownLatch mayEnd) implements LiveSource {
        @Override
        public String title() {
            return "Slow";
        }

        @Override
        public Optional<Duration> usualInterval() {
            return Optional.empty();
        }

        @Override
        public void run(Feed feed) throws InterruptedException {
            mayEnd.await();
        }
    }

    private void closeTab() {
        Platform.runLater(() -> workspace.withFront(workspace::close));
    }
}
