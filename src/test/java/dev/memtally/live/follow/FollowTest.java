package dev.memtally.live.follow;

import static dev.memtally.testing.Sessions.await;
import static dev.memtally.testing.Sessions.awaitDumps;
import static dev.memtally.testing.Sessions.awaitEnd;
import static dev.memtally.testing.Sessions.stopAndReopen;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.format.Opener;
import dev.memtally.live.Recording;
import dev.memtally.live.Session;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.View;
import dev.memtally.testing.AngleLog;
import dev.memtally.testing.Figures;
import dev.memtally.testing.Inputs;
import dev.memtally.testing.Sessions;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FollowTest {
    private static final String GPUMEM = "Memory snapshot for GPU 0:\nGlobal total: 9000\nProc 4321 total: ";

    @TempDir
    Path watched;

    @TempDir
    Path recording;

    private final AngleLog log = new AngleLog();
    private Path file;
    private Session session;

    @BeforeEach
    void scriptThirtyLines() {
        file = watched.resolve("game.log");
        AngleLog.App game = log.start(4321, "game");
        for (int id = 1; id <= 28; id++) {
            game.allocate("Image", id, 1000);
            log.waitMillis(id % 2 == 0 ? 500 : -1);
        }
    }

    @AfterEach
    void stop() throws InterruptedException {
        if (session != null) {
            session.stop();
            awaitEnd(session);
        }
    }

    @Test
    void aLogIsShownAsItGrowsEvenInMidLine() throws Exception {
        String text = log.text();
        int cut = lines(0, 10).length() + 70;
        Files.writeString(file, text.substring(0, cut));
        follow(file, 10);
        assertThat(Inputs.last(session.capture()).total(4321, View.GPU, Metric.SIZE))
                .hasValue(8000);

        Files.writeString(file, text.substring(cut), APPEND);

        assertRecordsEachLineOnce();
    }

    @Test
    void aRotatedLogGoesOnInTheNewFile() throws Exception {
        Files.writeString(file, lines(0, 10));
        follow(file, 10);

        Path old = Files.move(file, watched.resolve("game.log.1"));
        Files.writeString(old, lines(10, 15), APPEND);
        Files.writeString(file, lines(15, 30));

        assertRecordsEachLineOnce();
    }

    @Test
    void aLogThatIsTruncatedGoesOnFromItsStart() throws Exception {
        Files.writeString(file, lines(0, 10));
        follow(file, 10);

        Files.writeString(file, lines(10, 30));

        assertRecordsEachLineOnce();
    }

    @Test
    void linesThatANewLogcatPrintsAgainAreCountedOnce() throws Exception {
        Files.writeString(file, lines(0, 15));
        follow(file, 15);

        Files.writeString(file, lines(0, 1) + lines(6, 30));

        assertRecordsEachLineOnce();
    }

    @Test
    void aLineThatTruncationCutsIsLostData() throws Exception {
        Files.writeString(file, lines(0, 10) + lines(10, 11).substring(0, 70));
        follow(file, 10);

        Files.writeString(file, lines(11, 30));
        await(() -> session.status().logLines() == 29);

        assertThat(Inputs.messages(stopAndReopen(session)))
                .contains("marks.txt: game.log started over in the middle of a line, which is lost.");
    }

    @Test
    void aLogInUtf16IsShownWithoutDelay() throws Exception {
        Files.writeString(file, "\uFEFF" + lines(0, 10), UTF_16LE);
        follow(file, 10);

        Files.writeString(file, lines(10, 30), UTF_16LE, APPEND);

        assertRecordsEachLineOnce();
    }

    @Test
    void aFolderGivesWhatOpeningItWould() throws Exception {
        Files.writeString(watched.resolve("README"), "Polled by a script.\n");
        follow(watched, 0);

        Files.writeString(file, log.text());
        Files.writeString(watched.resolve("gpumem_20260314_100002.txt"), GPUMEM + "2000\n");
        Files.writeString(watched.resolve("gpumem_20260314_100001.txt"), GPUMEM + "1000\n");
        awaitDumps(session, 2);
        await(() -> session.status().logLines() == 30);

        assertThat(Figures.of(stopAndReopen(session), true)).isEqualTo(Figures.of(Opener.read(watched), true));
    }

    @Test
    void aFileThatGrowsIsReadAgainAndOneThatIsRewrittenIsAnotherReading() throws Exception {
        Files.writeString(file, GPUMEM + "1\n");
        follow(file, 0);
        awaitDumps(session, 1);
        Files.writeString(file, GPUMEM + "20\n", APPEND);
        awaitDumps(session, 2);
        Files.writeString(file, GPUMEM + "300\n");
        awaitDumps(session, 3);

        assertThat(stopAndReopen(session).snapshots())
                .map(snapshot -> snapshot.total(4321, View.GPUMEM, Metric.SIZE).orElseThrow())
                .containsExactly(1L, 20L, 300L);
    }

    @Test
    void aMissingFileGetsASentence() throws Exception {
        follow(file, 0);

        assertThat(awaitEnd(session).sentence()).startsWith(file + " is no file or folder.");
    }

    @Test
    void aPipedLogIsFollowedAndCanBeStoppedWhileThePipeIsOpen() throws Exception {
        try (var writer = new PipedOutputStream()) {
            var pipe = new PipedInputStream(writer, 1 << 16);
            writer.write(lines(0, 3).getBytes(UTF_8));
            session = Sessions.start(StandardInput.sniff(pipe).asLog().orElseThrow(), recording);
            writer.write(lines(3, 30).getBytes(UTF_8));
            writer.flush();

            assertRecordsEachLineOnce();
        }
    }

    @Test
    void anyOtherPipedInputOpensLikeAFile() throws IOException {
        for (Path sample : Inputs.allFiles()) {
            if (sample.toString().matches(".*(json|gz|csv|memdump.txt|bugreport.txt)")) {
                StandardInput input = StandardInput.sniff(new ByteArrayInputStream(Files.readAllBytes(sample)));

                assertThat(input.asLog()).as(sample.toString()).isEmpty();
                assertThat(input.asSource().open()).hasBinaryContent(Files.readAllBytes(sample));
            }
        }
    }

    private void follow(Path path, int linesSoFar) throws Exception {
        session = Sessions.start(new FollowedPath(path), recording);
        await(() -> session.status().logLines() == linesSoFar);
    }

    private String lines(int from, int to) {
        return String.join("\n", log.lines().subList(from, to)) + "\n";
    }

    private void assertRecordsEachLineOnce() throws Exception {
        await(() -> session.status().logLines() >= 30);
        Capture reopened = stopAndReopen(session);
        assertThat(recording.resolve(Recording.LOG)).hasContent(log.text());
        assertThat(Inputs.last(reopened).total(4321, View.GPU, Metric.SIZE)).hasValue(28_000);
    }
}
