package dev.memtally.live;

import static dev.memtally.testing.Sessions.awaitEnd;
import static dev.memtally.testing.Sessions.stopAndReopen;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.memtally.format.InputException;
import dev.memtally.format.Opener;
import dev.memtally.live.LiveStatus.Phase;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.Moment;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import dev.memtally.testing.AngleLog;
import dev.memtally.testing.Figures;
import dev.memtally.testing.Inputs;
import dev.memtally.testing.Sessions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SessionTest {
    private static final LocalDateTime START = LocalDateTime.of(2026, 3, 14, 10, 0);

    @TempDir
    Path folder;

    /** Leaves the feeding to the test's own thread. */
    private static final class Manual implements LiveSource {
        final CompletableFuture<Feed> feed = new CompletableFuture<>();

        @Override
        public String title() {
            return "Phone";
        }

        @Override
        public Optional<Duration> usualInterval() {
            return Optional.empty();
        }

        @Override
        public void run(Feed given) throws InterruptedException {
            feed.complete(given);
            given.sleep(Sessions.PATIENCE);
        }
    }

    private Session session;
    private Feed feed;

    @BeforeEach
    void start() throws IOException {
        var source = new Manual();
        session = Sessions.start(source, folder.resolve("recording"));
        feed = source.feed.join();
    }

    @AfterEach
    void stop() throws InterruptedException {
        session.stop();
        awaitEnd(session);
    }

    @Test
    void reopensAsShownHoweverTheLogAndThePollsInterleave() throws Exception {
        var log = new AngleLog();
        AngleLog.App game = log.start(4321, "game");
        for (int id = 1; id <= 200; id++) {
            game.allocate("Image", id, 1000);
            log.waitMillis(99);
        }
        byte[] text = log.text().getBytes(UTF_8);
        var random = new Random(1);
        for (int at = 0, second = 0; at < text.length; second++) {
            int length = Math.min(random.nextInt(3000), text.length - at);
            feed.log(text, at, length);
            at += length;
            poll(second, 500_000 + second);
            session.capture();
        }

        Capture reopened = stopAndReopen(session);

        // Ten images a second, from the first millisecond on.
        assertThat(reopened.snapshots().get(3).total(4321, View.GPU, Metric.SIZE))
                .hasValue(30_000);
        assertThat(reopened.snapshots().get(3).total(4321, View.GPUMEM, Metric.SIZE))
                .hasValue(500_003);
        assertThat(Inputs.last(reopened).total(4321, View.GPU, Metric.SIZE)).hasValue(200_000);
    }

    @Test
    void theCaptureIsTheSameUntilMoreComes() throws IOException {
        poll(0, 100);
        Capture first = session.capture();
        assertThat(session.capture()).isSameAs(first);

        poll(1, 200);

        assertThat(first.snapshots()).hasSize(1);
        assertThat(session.capture().snapshots()).hasSize(2);
    }

    @Test
    void anOldDumpStillHasItsSharingAndAttributes() throws Exception {
        byte[] trace = Inputs.unwrapped(Inputs.SAMPLES.resolve("chromium-tabs.json.gz"));
        for (int second = 0; second < 6; second++) {
            feed.savePacked(Map.of(Dump.TRACE.fileName(at(second)), trace));
        }

        Snapshot oldest = session.capture().snapshots().get(0);
        Snapshot whole = Inputs.last(Inputs.read(trace));

        assertThat(oldest.sharing().blocks())
                .isNotEmpty()
                .isEqualTo(whole.sharing().blocks());
        assertThat(attributesIn(oldest)).isNotEmpty().isEqualTo(attributesIn(whole));
        stopAndReopen(session);
    }

    @Test
    void outputThatNoReaderTakesIsNotRecorded() {
        assertThatThrownBy(() -> feed.save("gpumem.txt", "Can't find service: gpu\n".getBytes(UTF_8)))
                .isInstanceOf(InputException.class);

        assertThat(session.recording().folder().toFile().list()).containsExactly(Recording.MARKS);
    }

    @Test
    void aWriteThatFailsEndsTheSessionAndLosesNothingEarlier() throws Exception {
        poll(0, 100);
        Files.createDirectory(session.recording().folder().resolve(Recording.LOG));

        feed.alongside(() -> feed.log(new byte[] {'\n'}, 0, 1));

        assertThat(awaitEnd(session).phase()).isEqualTo(Phase.FAILED);
        assertThat(session.status().sentence()).startsWith("Cannot write to ").endsWith("what it holds is sound.");
        assertThat(Opener.read(session.recording().folder()).snapshots()).hasSize(1);
    }

    @Test
    void aSavedCopyHasAllThatCameUntilThen() throws IOException {
        poll(0, 100);
        assertThat(session.recording().isSaved()).isFalse();

        session.recording().saveAs(folder.resolve("copy"));

        assertThat(session.recording().isSaved()).isTrue();
        assertThat(Figures.of(Opener.read(folder.resolve("copy")), true))
                .isEqualTo(Figures.of(session.capture(), true));
        poll(1, 200);
        assertThat(session.recording().isSaved()).isFalse();
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "It relies on the limit of 4,095 bytes for a path")
    void aSaveThatFailsHalfWayLeavesNoPartOfACopy() throws IOException {
        poll(0, 100);
        Path deep = folder;
        while (deep.toString().length() < 4075) {
            deep = deep.resolve("folder");
        }
        Path target = deep;

        assertThatThrownBy(() -> session.recording().saveAs(target)).hasMessageContaining("still whole");

        assertThat(target).isEmptyDirectory();
        assertThat(session.recording().isSaved()).isFalse();
    }

    @Test
    void aRecordingIsNotSavedWhereDiscardingItWouldDeleteTheCopy() {
        assertThatThrownBy(() ->
                        session.recording().saveAs(session.recording().folder().resolve("copy")))
                .hasMessageContaining("within the recording itself");
    }

    @Test
    void aFolderWithAnythingInItIsNeverWrittenTo() throws IOException {
        Path mine = Files.writeString(folder.resolve("marks.txt"), "mine");

        assertThatThrownBy(() -> Recording.create(folder)).hasMessageContaining("never overwritten");
        assertThatThrownBy(() -> Recording.create(mine)).hasMessageContaining("never overwritten");
        assertThatThrownBy(() -> session.recording().saveAs(folder)).hasMessageContaining("never overwritten");
        assertThat(mine).hasContent("mine");
    }

    private void poll(int second, long gpuBytes) throws IOException {
        String text = "Memory snapshot for GPU 0:\nGlobal total: 900000\nProc 4321 total: " + gpuBytes + "\n";
        feed.save(Dump.GPUMEM.fileName(at(second)), text.getBytes(UTF_8));
    }

    private static Moment at(int second) {
        return Moment.of(START.plusSeconds(second));
    }

    private static List<Object> attributesIn(Snapshot snapshot) {
        var all = new ArrayList<Object>();
        for (long pid : snapshot.pids()) {
            for (Tree tree : snapshot.trees(pid).values()) {
                for (int node = 0; node < tree.size(); node++) {
                    all.addAll(tree.attributes(node));
                }
            }
        }
        return all;
    }
}
