package dev.memtally.analysis.findings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.memtally.analysis.Views;
import dev.memtally.analysis.diff.Diff;
import dev.memtally.analysis.diff.ViewDiff;
import dev.memtally.analysis.growth.Growth;
import dev.memtally.analysis.growth.SteadyGrowth;
import dev.memtally.format.InputException;
import dev.memtally.format.Opener;
import dev.memtally.model.Capture;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.testing.Inputs;
import dev.memtally.testing.Sketch;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Findings, growth and diffs of the samples and fixtures. */
class SampleAnswersTest {
    @Test
    void theRecordedLeakIsTheOnlyGrowth() throws InputException {
        assertThat(SteadyGrowth.of(Inputs.sample("chromium-leak.pftrace.gz")).growth())
                .extracting(growth -> growth.node().path().name(), Growth::bytes)
                .containsExactly(tuple("array_buffer", 7 * 4 * Sketch.MIB));
    }

    @Test
    void aHealthyBrowserRaisesNoAlarm() throws InputException {
        assertThat(Findings.of(Inputs.sample("chromium-tabs.json.gz")))
                .isNotEmpty()
                .allMatch(finding -> finding.severity() == Finding.Severity.INFO);
    }

    @ParameterizedTest
    @MethodSource("dev.memtally.testing.Inputs#allFiles")
    void findingsLeadToNodesThatExistAndACopyDoesNotDiffer(Path file) throws InputException {
        Capture capture = Opener.read(file);

        for (Finding finding : Findings.of(capture)) {
            finding.node().ifPresent(node -> {
                Snapshot snapshot = capture.timeline().snapshot(finding.step().orElseThrow());
                Tree tree =
                        Views.tree(capture, snapshot, node.pid(), node.view()).orElseThrow();
                assertThat(tree.find(node.path())).as(finding.text()).isNotEqualTo(Tree.NONE);
            });
        }
        assertThat(Diff.of(capture, Opener.read(file)).ranked()).allMatch(ViewDiff::isEmpty);
    }
}
