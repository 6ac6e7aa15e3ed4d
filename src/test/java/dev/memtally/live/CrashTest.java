package dev.memtally.live;

import static dev.memtally.testing.Sessions.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.testing.Sessions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What is left when the program is killed without warning. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class CrashTest {
    @TempDir
    Path root;

    /** Records a line, starts a child, prints the child's pid and waits. */
    static final class Victim {
        private Victim() {}

        public static void main(String[] args) throws Exception {
            var unsaved = new UnsavedRecordings(Path.of(args[0]));
            unsaved.create();
            unsaved.create().append(Recording.LOG, "--------- beginning of main\n");
            Process child = Children.start(new ProcessBuilder("sleep", "200"));
            System.out.println(child.pid());
            child.waitFor();
            // A later use keeps the locks from being collected while it waits.
            unsaved.recover();
        }
    }

    @Test
    void itsChildrenEndAndItsRecordingIsOfferedOnce() throws Exception {
        var unsaved = new UnsavedRecordings(root);
        Process victim = Sessions.java(Victim.class, root).start();
        long childPid;
        try {
            childPid = Long.parseLong(victim.inputReader().readLine());
            assertThat(unsaved.recover()).as("while it still runs").isEmpty();
        } finally {
            victim.destroyForcibly().waitFor();
        }

        // An orphan that nobody has reaped yet counts as alive, but has no command any more.
        await(() -> ProcessHandle.of(childPid)
                .flatMap(child -> child.info().command())
                .isEmpty());
        List<Recording> left = unsaved.recover();
        assertThat(left).hasSize(1);
        assertThat(left.get(0).isSaved()).isFalse();
        assertThat(left.get(0).folder().resolve(Recording.LOG)).hasContent("--------- beginning of main");
        assertThat(PosixFilePermissions.toString(
                        Files.getPosixFilePermissions(left.get(0).folder())))
                .isEqualTo("rwx------");
        assertThat(unsaved.recover()).isEmpty();

        unsaved.discard(left.get(0));
        assertThat(root).isEmptyDirectory();
    }

    @Test
    void discardingLeavesTheUsersOwnFolderAlone() throws IOException {
        Recording own = Recording.create(root.resolve("own"));

        new UnsavedRecordings(root.resolve("unsaved")).discard(own);

        assertThat(own.folder()).isNotEmptyDirectory();
    }
}
