package dev.memtally.cli;

import static dev.memtally.testing.Sessions.await;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.live.Recording;
import dev.memtally.testing.Inputs;
import dev.memtally.testing.Sessions;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class RecordCommandTest {
    @TempDir
    Path folder;

    @Test
    void aPipedLogExportsAsItsFileDoes() throws IOException {
        Path log = Inputs.SAMPLES.resolve("angle-leak.log");

        Run run = Run.withInput(Files.readString(log), "record", "follow", "-", "-o", folder);

        assertThat(run.status()).isZero();
        assertThat(run.err()).contains("Recorded Standard input in " + folder);
        assertThat(Run.of("export", folder, "--format", "tsv").out())
                .isEqualTo(Run.of("export", log, "--format", "tsv").out());
    }

    @Test
    void aRecordingWithoutDataFailsAndLeavesItsFolderFree(@TempDir Path quiet) {
        Run run = Run.of("record", "follow", quiet, "-o", folder, "--duration", "0.1");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("No data came");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void misuseIsNamedBeforeAnythingIsWritten() {
        assertThat(Run.of("record", "phone", "-o", folder).err()).contains("no source called 'phone'");
        assertThat(Run.of("record", "local", "-o", folder).err()).contains("needs --pid");
        assertThat(Run.of("record", "follow", "-", "--port", "1", "-o", folder).err())
                .contains("--port is for");
        assertThat(Run.of("record", "follow", "-", "--port", "70000", "-o", folder)
                        .err())
                .contains("not a port");
        assertThat(Run.of("record", "follow", "-", "--duration", "-1", "-o", folder)
                        .err())
                .contains("not a number of seconds");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aSignalEndsItAsASuccess() throws Exception {
        Process recorder =
                Sessions.java(Main.class, "record", "follow", "-", "-o", folder).start();
        try (OutputStream pipe = recorder.getOutputStream()) {
            pipe.write("--------- beginning of main\n".getBytes(UTF_8));
            pipe.flush();
            await(() -> Files.exists(folder.resolve(Recording.LOG)));

            // Unlike the process's own method, its handle's leaves the pipes open.
            recorder.toHandle().destroy();

            assertThat(recorder.waitFor()).isZero();
            assertThat(recorder.errorReader().readLine())
                    .startsWith("Recorded ")
                    .contains("1 log line");
        }
    }
}
