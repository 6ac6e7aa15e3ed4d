package dev.memtally.live.local;

import static dev.memtally.testing.Sessions.await;
import static dev.memtally.testing.Sessions.awaitDumps;
import static dev.memtally.testing.Sessions.awaitEnd;
import static dev.memtally.testing.Sessions.dumpAgain;
import static dev.memtally.testing.Sessions.stopAndReopen;
import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.live.LiveStatus;
import dev.memtally.live.LiveStatus.Phase;
import dev.memtally.live.Session;
import dev.memtally.model.Capture;
import dev.memtally.model.Mark;
import dev.memtally.model.Metric;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import dev.memtally.testing.Figures;
import dev.memtally.testing.Inputs;
import dev.memtally.testing.Sessions;
import java.io.IOException;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class LocalSourceTest {
    private static final long SHARED_BYTES = 8 << 20;

    @TempDir
    Path folder;

    private Process parent;

    /** Maps a file, has a child map it too, says so, and ends when its input does. */
    static final class Mapper {
        private static MappedByteBuffer mapped;

        private Mapper() {}

        public static void main(String[] args) throws Exception {
            try (FileChannel file = FileChannel.open(Path.of(args[0]))) {
                mapped = file.map(FileChannel.MapMode.READ_ONLY, 0, file.size());
            }
            mapped.load();
            if (args.length > 1) {
                Sessions.java(Mapper.class, args[0]).start().inputReader().readLine();
            }
            System.out.println("mapped");
            System.in.readAllBytes();
        }
    }

    @BeforeEach
    void startTwoProcesses() throws IOException {
        Path file = Files.write(folder.resolve("shared.bin"), new byte[(int) SHARED_BYTES]);
        parent = Sessions.java(Mapper.class, file, "with a child").start();
        assertThat(parent.inputReader().readLine()).isEqualTo("mapped");
    }

    @AfterEach
    void endThem() {
        parent.destroy();
    }

    @Test
    void aProcessIsRecordedWithItsDescendants() throws Exception {
        Session session = attach();
        awaitDumps(session, 1);
        dumpAgain(session);

        Capture capture = stopAndReopen(session);

        assertThat(capture.snapshots()).hasSize(2);
        assertThat(capture.processes()).map(ProcessInfo::name).containsExactly("java", "java");
        assertThat(capture.diagnostics()).isEmpty();
        assertThat(Figures.brokenInvariants(capture, true)).isEmpty();
        boolean isSplit =
                Stream.of(session.recording().folder().toFile().list()).anyMatch(name -> name.startsWith("memdump"));
        for (ProcessInfo process : capture.processes()) {
            assertThat(ofSharedFile(capture, process, isSplit ? Metric.SHARED_APP : Metric.SHARED))
                    .isEqualTo(SHARED_BYTES);
            assertThat(ofSharedFile(capture, process, Metric.PRIVATE)).isZero();
            assertThat(ofSharedFile(capture, process, Metric.PSS)).isEqualTo(SHARED_BYTES / 2);
        }
    }

    @Test
    void theRecordingEndsWithTheLastProcess() throws Exception {
        ProcessHandle child = parent.children().findFirst().orElseThrow();
        Session session = attach();
        awaitDumps(session, 1);
        child.destroyForcibly();
        await(() -> !child.isAlive());
        dumpAgain(session);
        parent.destroyForcibly().waitFor();

        session.dumpNow();

        assertThat(awaitEnd(session).sentence()).startsWith("java " + parent.pid() + " has ended.");
        assertThat(stopAndReopen(session).marks()).map(Mark::text).containsExactly("java " + child.pid() + " ended.");
    }

    @Test
    void aPidThatIsGoneGetsASentence() throws Exception {
        parent.destroyForcibly().waitFor();

        LiveStatus status = awaitEnd(attach());

        assertThat(status.phase()).isEqualTo(Phase.FAILED);
        assertThat(status.sentence()).startsWith("No running program has pid " + parent.pid());
    }

    @Test
    void theListToChooseFromHasIt() {
        assertThat(LocalProcess.all())
                .anyMatch(process -> process.pid() == parent.pid()
                        && process.commandLine().endsWith("with a child")
                        && process.residentBytes() > SHARED_BYTES);
    }

    private Session attach() throws IOException {
        return Sessions.start(new LocalSource(List.of(parent.pid())), folder.resolve("recording"));
    }

    private static long ofSharedFile(Capture capture, ProcessInfo process, Metric metric) {
        Tree mappings = Inputs.last(capture).tree(process.pid(), View.MAPPINGS).orElseThrow();
        int node = IntStream.range(0, mappings.size())
                .filter(each -> mappings.name(each).endsWith("shared.bin"))
                .findFirst()
                .orElseThrow();
        return mappings.value(node, metric);
    }
}
