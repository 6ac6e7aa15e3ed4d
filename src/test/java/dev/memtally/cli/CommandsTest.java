package dev.memtally.cli;

import static dev.memtally.cli.Run.DUMP;
import static dev.memtally.testing.Inputs.SAMPLES;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.format.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

class CommandsTest {
    private static final Path LEAKING_TRACE = SAMPLES.resolve("chromium-leak.pftrace.gz");
    private static final Path LOG = SAMPLES.resolve("angle-leak.log");

    @TempDir
    Path folder;

    static List<Path> samples() throws IOException {
        try (Stream<Path> files = Files.list(SAMPLES)) {
            return files.filter(file -> !file.toString().endsWith(".md"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("samples")
    void everyCommandAnswersOnEverySample(Path sample) {
        for (String command : List.of("report", "tree", "leaks", "sharing")) {
            assertThat(done(Run.of(command, sample)))
                    .contains(sample.getFileName().toString());
        }
        for (String command : List.of("report", "leaks", "sharing")) {
            assertIsOneJsonObject(done(Run.of(command, sample, "--format", "json")));
        }
        assertIsOneJsonObject(done(Run.of("search", "a", sample, "--format", "json")));
        assertThat(done(Run.of("diff", sample, sample))).contains("NO CHANGES");
        assertThat(done(Run.of("export", sample, "--format", "folded")).lines())
                .isNotEmpty()
                .allMatch(line -> line.matches(".+ \\d+"));
        String page = done(Run.of("report", sample, "--format", "html"));
        assertThat(page.split("<details", -1)).hasSameSizeAs(page.split("</details>", -1));
        assertThat(page).doesNotContain("<script", "src=\"", "href=\"");
    }

    @Test
    void reportJudgesTheGaugeByTheTarget() {
        assertThat(Run.withInput(DUMP, "report", "-").out())
                .contains("80.0% of 1000.0 KiB RSS, meets the target of 80%");
        assertThat(Run.withInput(DUMP, "report", "-", "--target", "90%").out()).contains("below the target of 90%");
    }

    @Test
    void reportCoversEachUnrelatedCaptureAndNamesTheOneThatFails() {
        Run run = Run.of("report", LOG, SAMPLES.resolve("cobalt-4k.json"), "missing.json");
        assertThat(run.lines()).contains("angle-leak.log", "cobalt-4k.json");
        assertThat(run.err()).contains("missing.json: no such file");
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void treeIsSortedWithSharesAndJoinsChains() {
        assertThat(Run.withInput(DUMP, "tree", "-", "--metric", "effective_size")
                        .lines())
                .endsWith("600.0 KiB 75.0% ├ media › video", "200.0 KiB 25.0% └ v8");
    }

    @Test
    void treeStopsAtTheDepthOrStartsFromTheLeaves() {
        assertThat(Run.withInput(DUMP, "tree", "-", "--depth", 1).out())
                .contains("media")
                .doesNotContain("video");
        assertThat(Run.withInput(DUMP, "tree", "-", "--bottom-up").out()).contains("video › media");
    }

    @Test
    void exportHasTheSameRowsInEachFormat() {
        assertThat(Run.withInput(DUMP, "export", "-").out())
                .startsWith("snapshot\ttime\tpid\tprocess\tview\tpath\tmetric\tvalue\n")
                .contains(
                        "\tallocators\tmedia/video\tsize\t614400\n", "0\t\t*\t\tattribution\t.\tattributed\t819200\n");
        assertThat(Run.withInput(DUMP, "export", "-", "--format", "csv").out())
                .contains(",allocators,media/video,size,614400\n");
        assertThat(Run.withInput(DUMP, "export", "-", "--format", "json").out())
                .containsPattern("\"media/video\", ?\"metric\": \"size\", ?\"value\": 614400");
        assertThat(Run.withInput(DUMP, "export", "-", "--format", "folded").lines())
                .containsExactlyInAnyOrder("media;video 614400", "v8 204800");
    }

    @Test
    void exportNarrowsToASnapshotProcessAndView() {
        assertThat(Run.of("export", LEAKING_TRACE, "--snapshot", "last", "--pid", 6030, "--view", "attribution")
                        .out()
                        .lines()
                        .skip(1))
                .hasSize(2)
                .allMatch(row -> row.matches("7\t.*\t6030\tRenderer\tattribution\t.*"));
    }

    @Test
    void leaksNamesTheGrowingNodeAndTheLeakingRun() {
        assertThat(Run.of("leaks", LEAKING_TRACE).out()).contains("+28.0 MiB", "array_buffer");
        assertThat(Run.of("leaks", LOG, "--format", "json").out())
                .contains("\"verdict\": \"leak\"", "\"verdict\": \"outstanding\"");
        assertThat(Run.of("leaks", LOG, "--format", "json", "--clean-shutdown").out())
                .doesNotContain("outstanding");
    }

    @Test
    void diffRanksWhatGrewBetweenTwoFiles() throws IOException {
        Path old = Files.writeString(folder.resolve("old"), DUMP);
        String next = Run.dump("media/video", 614_400 + (3 << 20));
        assertThat(Run.withInput(next, "diff", old, "-").lines())
                .anyMatch(line -> line.matches("\\+3.0 MiB 600.0 KiB 3.6 MiB .*media/video"));
        assertThat(Run.withInput(next, "diff", old, "-", "--format", "json").out())
                .contains("\"change\": 3145728");
        assertThat(Run.withInput(next, "diff", old, "-", "--format", "html").out())
                .contains("3,145,728 B");
    }

    @Test
    void diffOfOneInputComparesTwoOfItsMoments() {
        // The page keeps 4 MiB more in each snapshot.
        assertThat(Run.of("diff", LEAKING_TRACE, "--from", 2, "--to", 5).lines())
                .anyMatch(line -> line.matches("\\+12.0 MiB .*array_buffer.*"));
        assertThat(Run.of("diff", LOG, "--from", "0s", "--to", "10:00:09", "--held-at", "last")
                        .out())
                .contains("allocated in between and still held", "glTexImage2D");
    }

    @Test
    void checkEndsWithOneUnlessAllPass() {
        assertThat(Run.withInput(DUMP, "check", "-", "--min-attribution", 80).status())
                .isZero();
        assertThat(Run.withInput(DUMP, "check", "-", "--min-attribution", 80.1).status())
                .isEqualTo(1);
        Run unjudged = Run.withInput(DUMP, "check", "-", "--min-attribution", 80, "--no-leaks");
        assertThat(unjudged.out()).contains("cannot be judged", "1 of 2 checks passed");
        assertThat(unjudged.status()).isEqualTo(1);
    }

    @Test
    void checkReadsABudgetAsPowerShellSavesIt() throws IOException {
        String limit = "\uFEFFversion = 1\r\n[JS]\r\nview = allocators\r\npath = v8\r\nmax = %d KiB\r\n";
        Path budget = Files.writeString(folder.resolve("budget"), limit.formatted(200), UTF_16LE);
        assertThat(Run.withInput(DUMP, "check", "-", "--budget", budget).status())
                .isZero();
        Files.writeString(budget, limit.formatted(199), UTF_16LE);
        assertThat(Run.withInput(DUMP, "check", "-", "--budget", budget).status())
                .isEqualTo(1);
    }

    @Test
    void searchTotalsItsMatches() {
        assertThat(Run.withInput(DUMP, "search", "--regex", "^V", "-").out()).contains("2 matches, 800.0 KiB in all");
    }

    @Test
    void helpAndCompletionListTheCommandsAndTheirOptions() {
        assertThat(done(Run.of("--help"))).contains("report", "sharing", "Examples:");
        assertThat(done(Run.of("help", "check"))).contains("--min-attribution PERCENT", "100%");
        assertThat(done(Run.of("completion"))).contains("--bottom-up", "folded");
        assertThat(done(Run.of("--version"))).startsWith("Memtally ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            reprot -                          | Did you mean 'report'?
            gone.json                         | gone.json: no such file
            - report                          | The command comes first
            report                            | INPUT
            report - -                        | only once
            report - --format xml             | it has text, json, html
            report - --target 101             | from 0 to 100
            tree - --detph 2                  | Did you mean '--depth'?
            tree - --pid 8                    | has no process 8; it has 7
            tree - --view heap                | has no view 'heap'; it has os, allocators
            tree - --metric swap              | has no metric 'swap'
            tree - --snapshot 1               | only index 0
            tree - --snapshot 2s              | has no times
            diff -                            | only one snapshot
            check -                           | Say what to check
            check - --no-leaks --baseline old | --baseline needs a --budget
            search --regex ( -                | Not a regular expression
            sharing - --node v8               | --node needs --pid
            """)
    void misuseIsExplained(String words, String explanation) {
        Run run = Run.withInput(DUMP, (Object[]) words.split(" ", -1));
        assertThat(run.err()).contains(explanation);
        assertThat(run.out()).isEmpty();
        assertThat(run.status()).isEqualTo(2);
    }

    private static String done(Run run) {
        assertThat(run.status()).as(run.err()).isZero();
        return run.out();
    }

    private static void assertIsOneJsonObject(String text) {
        try (JsonParser parser = Json.parser(text)) {
            assertThat(parser.nextToken()).isEqualTo(JsonToken.START_OBJECT);
            assertThat(parser.skipChildren().nextToken()).isNull();
        }
    }
}
