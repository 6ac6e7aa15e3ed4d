package dev.memtally.cli;

import static dev.memtally.cli.Run.DUMP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.memtally.report.Content;
import dev.memtally.report.OutputFile;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SafeOutputTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tree -",
                "report -",
                "report - --format json",
                "report - --format html",
                "export -",
                "export - --format csv",
                "export - --format folded",
                "search red -"
            })
    void namesCannotDriveTheTerminal(String words) {
        Run run = Run.withInput(Run.dump("\\u001b[31mred\\u009b\\u202e\\r", 614_400), (Object[]) words.split(" ", -1));
        assertThat(run.out()).contains("[31mred").doesNotContainPattern("[\\p{Cc}\\p{Cf}&&[^\n\t]]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tree -", "export - --format folded"})
    void aNameThatLooksEscapedIsToldFromOneThatIs(String words) {
        Object[] args = words.split(" ", -1);
        assertThat(Run.withInput(Run.dump("a\\u001b", 614_400), args).out()).contains("a\\u001b");
        assertThat(Run.withInput(Run.dump("a\\\\u001b", 614_400), args).out()).contains("a\\u005cu001b");
    }

    @ParameterizedTest
    @ValueSource(strings = {"completion", "--help", "--version"})
    void aFullDiskIsNoticedWithoutAnInputToo(String word) {
        assertThat(Run.into(failingWith("No space left on device"), "", word).status())
                .isEqualTo(2);
    }

    @Test
    void anEndingThatPromisesAnotherFormatIsRefused() {
        assertThat(Run.withInput(DUMP, "leaks", "-", "-o", folder.resolve("leaks.html"))
                        .err())
                .contains("no format 'html'; it has text, json");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void namesStayTextInASpreadsheetAndInAPage() {
        assertThat(Run.withInput(Run.dump("=1+1", 1), "export", "-").out()).contains("\t\\=1+1\t");
        assertThat(Run.withInput(Run.dump("@a,b", 1), "export", "-", "--format", "csv")
                        .out())
                .contains(",\"\\@a,b\",");
        assertThat(Run.withInput(Run.dump("<script>", 614_400), "report", "-", "--format", "html")
                        .out())
                .contains("&lt;script&gt;")
                .doesNotContain("<script");
    }

    @Test
    void theOutputsEndingChoosesTheFormat() throws IOException {
        Path page = Files.writeString(folder.resolve("report.html"), "old");
        assertThat(Run.withInput(DUMP, "report", "-", "-o", page).out()).isEmpty();
        assertThat(page).content().startsWith("<!doctype html>");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Links take a privilege there")
    void anInputIsNeverOverwrittenUnderAnyName() throws IOException {
        Path inputs = Files.createDirectory(folder.resolve("inputs"));
        Path input = Files.writeString(inputs.resolve("dump.json"), DUMP);
        for (Path name : List.of(
                input,
                Files.createLink(folder.resolve("hard"), input),
                Files.createSymbolicLink(folder.resolve("soft"), input))) {
            assertThat(List.of(
                            Run.of("report", input, "-o", name),
                            Run.of("export", inputs, "-o", name),
                            Run.withInput(DUMP, "diff", "-", input, "-o", name),
                            Run.withInput(DUMP, "report", "-", "--buckets", input, "-o", name),
                            Run.withInput(DUMP, "check", "-", "--budget", input, "-o", name)))
                    .allMatch(run -> run.status() == 2 && run.err().contains("it is one of the inputs"));
        }
        assertThat(input).hasContent(DUMP);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Links take a privilege there")
    void aLinkIsWrittenThrough() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("latest"), Path.of("rows.tsv"));
        Run.withInput(DUMP, "export", "-", "-o", link);
        assertThat(link).isSymbolicLink();
        assertThat(folder.resolve("rows.tsv")).content().startsWith("snapshot\t");
    }

    @Test
    void aFailedWriteLeavesTheOldFileAndNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("report.txt"), "good");
        Content failing = out -> {
            out.write("x".repeat(1 << 20));
            throw new IOException("No space left on device");
        };
        assertThatIOException().isThrownBy(() -> OutputFile.write(failing, file));
        assertThat(file).hasContent("good");
        assertThat(folder.toFile().list()).containsExactly("report.txt");
    }

    @Test
    void aFullDiskIsAnErrorAndAClosedPipeKeepsTheVerdict() {
        Run full = Run.into(failingWith("No space left on device"), DUMP, "export", "-", "--format", "json");
        assertThat(full.err()).contains("Cannot write to standard output: No space left on device.");
        assertThat(full.status()).isEqualTo(2);
        assertThat(Run.into(failingWith("Broken pipe"), DUMP, "check", "-", "--min-attribution", 90)
                        .status())
                .isEqualTo(1);
    }

    @Test
    void runningOutOfHeapSaysHowToRaiseIt() {
        OutputStream starved = new OutputStream() {
            @Override
            public void write(int value) {
                throw new OutOfMemoryError("Java heap space");
            }
        };
        Run run = Run.into(starved, DUMP, "report", "-");
        assertThat(run.err()).contains("MEMTALLY_OPTS=-Xmx").doesNotContain("\tat ");
        assertThat(run.status()).isEqualTo(2);
    }

    private static OutputStream failingWith(String message) {
        return new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                throw new IOException(message);
            }
        };
    }
}
