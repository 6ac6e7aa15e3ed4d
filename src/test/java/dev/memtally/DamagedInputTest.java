package dev.memtally;

import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.analysis.Attribution;
import dev.memtally.analysis.Usage;
import dev.memtally.analysis.Views;
import dev.memtally.analysis.sharing.SharedMemory;
import dev.memtally.format.InputException;
import dev.memtally.model.Capture;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Timeline;
import dev.memtally.report.Content;
import dev.memtally.report.DiffReport;
import dev.memtally.report.JsonReport;
import dev.memtally.report.LeakReport;
import dev.memtally.report.Overview;
import dev.memtally.report.SharingReport;
import dev.memtally.report.Subject;
import dev.memtally.report.TextReport;
import dev.memtally.report.export.Exports;
import dev.memtally.report.export.Scope;
import dev.memtally.report.html.HtmlReport;
import dev.memtally.testing.Figures;
import dev.memtally.testing.Inputs;
import dev.memtally.testing.Mutation;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Damages every sample and fixture, by seed. Each must then give a result that can be analysed and reported, or a clear
 * error. For a long run: {@code mvn test -Dtest=DamagedInputTest -Dmutations=5000}.
 */
class DamagedInputTest {
    private static final List<Mutation> MUTATIONS = List.of(Mutation.values());
    private static final int MUTATIONS_A_FILE = Integer.getInteger("mutations", 45);

    /** Larger files get fewer mutations in proportion. */
    private static final int USUAL_BYTES = 200_000;

    static List<Path> files() throws IOException {
        return Inputs.allFiles();
    }

    @ParameterizedTest
    @MethodSource("files")
    @Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void damageGivesAResultOrAClearError(Path file) throws IOException {
        byte[] sound = Inputs.unwrapped(file);
        long seeds = Math.max(3, (long) MUTATIONS_A_FILE * USUAL_BYTES / Math.max(USUAL_BYTES, sound.length));
        Map<String, String> firstOfEachFault = new LinkedHashMap<>();
        for (int seed = 0; seed < seeds; seed++) {
            Mutation mutation = MUTATIONS.get(seed % MUTATIONS.size());
            String recipe = mutation + " with seed " + seed;
            faultOn(mutation.applyTo(sound, new Random(seed * 0x9E3779B97F4A7C15L)))
                    .ifPresent(fault -> firstOfEachFault.putIfAbsent(fault.replaceAll("\\d{4,}", "N"), recipe));
        }

        assertThat(firstOfEachFault).isEmpty();
    }

    private static Optional<String> faultOn(byte[] damaged) {
        try {
            Capture capture = Inputs.read(damaged);
            analyse(capture);
            report(capture);
            return Figures.brokenInvariants(capture, false).stream().findFirst();
        } catch (InputException refusal) {
            return refusal.getCause() != null
                    ? Optional.of(describe(refusal.getCause()))
                    : Optional.of(refusal.getMessage())
                            .filter(message -> message.matches(
                                    "(?s).*(Exception|java\\.|tools\\.jackson|Feature\\b|`int`|`long`).*"));
        } catch (IOException | RuntimeException crash) {
            return Optional.of(describe(crash));
        }
    }

    private static void analyse(Capture capture) {

        Timeline timeline = capture.timeline();
        if (timeline.size() > 0) {
            Snapshot middle = timeline.snapshot(timeline.size() / 2);
            Usage.ofProcesses(middle);
            Attribution.of(capture, middle, ProcessInfo.ALL).describe(80);
            SharedMemory.of(capture, middle);
            Views.available(middle, ProcessInfo.ALL)
                    .forEach(view -> Views.tree(capture, middle, ProcessInfo.ALL, view));
        }
    }

    private static void report(Capture capture) throws IOException {
        List<Overview> overview = List.of(Overview.of(capture));
        var leaks = new LeakReport(capture, /* cleanShutdown= */ false);
        var outputs = new ArrayList<>(List.of(
                TextReport.of(overview),
                JsonReport.of(overview),
                HtmlReport.of(overview),
                leaks.text(),
                leaks.json(),
                Exports.tsv(capture, Scope.EVERYTHING)));
        if (capture.timeline().size() > 0) {
            var last = new Subject(capture, capture.timeline().size() - 1, ProcessInfo.ALL);
            DiffReport diff = DiffReport.of(new Subject(capture, 0, ProcessInfo.ALL), last);
            outputs.addAll(List.of(diff.text(), diff.json(), HtmlReport.of(diff), new SharingReport(last).text()));
        }
        for (Content output : outputs) {
            output.writeTo(Writer.nullWriter());
        }
    }

    private static String describe(Throwable crash) {
        return crash.getClass().getSimpleName() + " at "
                + Stream.of(crash.getStackTrace())
                        .filter(frame -> frame.getClassName().startsWith("dev.memtally"))
                        .limit(3)
                        .toList();
    }
}
