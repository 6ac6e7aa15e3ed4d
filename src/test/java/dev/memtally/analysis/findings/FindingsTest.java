package dev.memtally.analysis.findings;

import static dev.memtally.testing.Sketch.allocators;
import static dev.memtally.testing.Sketch.dump;
import static dev.memtally.testing.Sketch.node;
import static dev.memtally.testing.Sketch.tree;
import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.analysis.findings.Finding.Kind;
import dev.memtally.analysis.findings.Finding.Severity;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.Snapshot;
import dev.memtally.model.View;
import dev.memtally.testing.Sketch;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FindingsTest {
    @Test
    void anIdleProcessFarBelowTheTargetRaisesNoAlarm() {
        List<Finding> findings = Findings.of(
                new Sketch().process(1, "Renderer").series(6, at -> resident(120, "v8/heap=9", "malloc=3")));

        assertThat(findings).allMatch(finding -> finding.severity() == Severity.INFO);
        assertThat(findings)
                .extracting(Finding::headline)
                .containsExactly("Renderer holds 120.0 MiB resident", "108.0 MiB is outside the allocators");
        assertThat(findings.get(0).sentence()).endsWith("v8/heap (9.0 MiB) and malloc (3.0 MiB).");
    }

    @Test
    void oneNoteNamesTheLargestProcessItsPartsAndTheSecond() {
        Capture capture = new Sketch()
                .process(1, "Browser")
                .process(2, "GPU")
                .of(resident(120, "malloc/allocated_objects/partitions/allocator/buckets=30", "cc=10")
                        .put(2, View.OS, tree(Metric.RESIDENT, ".=50")));

        assertThat(ofKind(Findings.of(capture), Kind.LARGEST))
                .singleElement()
                .extracting(Finding::headline, Finding::sentence)
                .containsExactly(
                        "Browser is the largest, at 120.0 MiB resident",
                        "Its largest parts: malloc (30.0 MiB) and cc (10.0 MiB). Second is GPU, at 50.0 MiB.");
    }

    @Test
    void growthComesFirstAndLeadsToItsNode() {
        Finding first = Findings.of(new Sketch()
                        .process(1, "Renderer")
                        .series(4, at -> resident(120, "pa/objects/array_buffer=" + (1 + 2 * at))))
                .get(0);

        assertThat(first.node()).contains(node(1, View.ALLOCATORS, "pa/objects/array_buffer"));
        assertThat(first.step()).hasValue(3);
        assertThat(first.text()).startsWith("""
                Problem: pa/…/array_buffer grows steadily: +6.0 MiB
                In Renderer 1 it went from 1.0 MiB to 7.0 MiB over 4 snapshots, 2.0 MiB a snapshot (1.0 MiB/s).
                Next:""");
    }

    @Test
    void manyOfAKindAreSummedUp() {
        Capture capture = new Sketch()
                .series(
                        4,
                        at -> dump(
                                1,
                                IntStream.rangeClosed(1, 9)
                                        .mapToObj(id -> "a" + id + "=" + id * at)
                                        .toArray(String[]::new)));

        assertThat(ofKind(Findings.of(capture), Kind.GROWTH))
                .extracting(Finding::headline)
                .containsExactly(
                        "a9 grows steadily: +27.0 MiB",
                        "a8 grows steadily: +24.0 MiB",
                        "a7 grows steadily: +21.0 MiB",
                        "6 more like these");
    }

    @Test
    void aGapOfMappedCodeIsExplainedOnlyWhenItMissesTheTarget() {
        Capture capture = new Sketch()
                .of(resident(100, "malloc=40").put(1, View.MAPPINGS, tree(Metric.FILE_RESIDENT, "libchrome.so=60")));

        assertThat(ofKind(Findings.of(capture), Kind.ATTRIBUTION))
                .extracting(Finding::sentence)
                .containsExactly("No allocator reports those 60.0 MiB, so the gauge stays at 40.0% of 100.0 MiB RSS.");
        assertThat(ofKind(Findings.of(capture, 40, run -> false), Kind.ATTRIBUTION))
                .isEmpty();
    }

    @Test
    void moreAllocatedThanResidentIsAWarningThatNamesTheAllocation() {
        Finding first = Findings.of(new Sketch().of(resident(100, "pa/array_buffer=600", "v8=20")))
                .get(0);

        assertThat(first.severity()).isEqualTo(Severity.WARNING);
        assertThat(first.headline()).endsWith("620.0%");
        assertThat(first.node()).contains(node(1, View.ALLOCATORS, "pa/array_buffer"));
    }

    @Test
    void lostDataIsAWarningAndSizesComeFromTheLastWholeSnapshot() {
        List<Finding> findings = Findings.of(new Sketch()
                .lost("The trace is cut off.")
                .of(resident(100, "a=90"), resident(5, "a=1").partial(true)));

        assertThat(findings.get(0).sentence()).isEqualTo("The trace is cut off.");
        assertThat(findings.get(1).headline()).isEqualTo("Process 1 holds 100.0 MiB resident");
    }

    @Test
    void aGrowingRecorderIsTheCostOfRecordingAndNeverTheLargest() {
        List<Finding> findings = Findings.of(new Sketch()
                .recorder(9)
                .series(4, at -> dump(1, "a=1").put(9, View.ALLOCATORS, allocators("malloc=" + 10 * at))));

        assertThat(findings)
                .extracting(Finding::headline)
                .containsExactly("Process 1 holds 1.0 MiB effective size", "Recording costs 30.0 MiB");
    }

    @Test
    void aCaptureWithNoFiguresHasNoFindings() {
        assertThat(Findings.of(new Sketch().of())).isEmpty();
    }

    private static Snapshot.Builder resident(int mib, String... allocators) {
        return dump(1, allocators).put(1, View.OS, tree(Metric.RESIDENT, ".=" + mib));
    }

    private static List<Finding> ofKind(List<Finding> findings, Kind kind) {
        return findings.stream().filter(finding -> finding.kind() == kind).toList();
    }
}
