package dev.memtally.analysis.check;

import static dev.memtally.testing.Sketch.allocators;
import static dev.memtally.testing.Sketch.dump;
import static dev.memtally.testing.Sketch.tree;
import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.analysis.check.Outcome.Status;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.View;
import dev.memtally.testing.Sketch;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckTest {
    @ParameterizedTest
    @CsvSource({"80, PASSED, meets the target", "79, FAILED, below the target", "101, NOT_JUDGED, over 100%"})
    void attributionHasThreeOutcomes(int attributed, Status status, String reason) {
        Outcome outcome = Check.of(new Sketch().of(attributed(attributed))).minAttribution(80);

        assertThat(outcome.status()).isEqualTo(status);
        assertThat(outcome.reason()).contains(reason);
    }

    @Test
    void withoutAllocatorsAttributionDoesNotPass() {
        Capture capture = new Sketch().of(Snapshot.builder().put(1, View.OS, tree(Metric.PRIVATE_FOOTPRINT, ".=9")));

        assertThat(Check.of(capture).minAttribution(0).sentence())
                .isEqualTo("Attribution cannot be judged: There is no allocator data.");
    }

    @Test
    void judgesTheLastSnapshotThatHasTheFigureUnlessOneIsGiven() {
        Capture capture = new Sketch().of(attributed(10), attributed(90), dump(1, "a=1"));

        assertThat(Check.of(capture).minAttribution(80).status()).isEqualTo(Status.PASSED);
        assertThat(new Check(capture, 1, OptionalInt.of(0)).minAttribution(80).status())
                .isEqualTo(Status.FAILED);
    }

    @Test
    void lostDataTakesAPassAwayExceptFromAWholeSnapshotThatIsAskedFor() {
        Capture capture = new Sketch()
                .lost("The trace is cut off.")
                .of(attributed(90), attributed(90).partial(true));

        assertThat(Check.of(capture).minAttribution(80).sentence())
                .startsWith("Attribution cannot be judged: Data was lost. The trace is cut off.");
        assertThat(new Check(capture, ProcessInfo.ALL, OptionalInt.of(0))
                        .minAttribution(80)
                        .status())
                .isEqualTo(Status.PASSED);
    }

    @ParameterizedTest
    @CsvSource({"4, 0, PASSED", "4, 1, FAILED", "3, 0, NOT_JUDGED"})
    void noLeaksTakesEnoughSnapshots(int snapshots, int step, Status status) {
        Capture capture = new Sketch().series(snapshots, at -> dump(1, "a=" + step * at));

        assertThat(Check.of(capture).noLeaks(run -> false))
                .extracting(Outcome::status)
                .containsExactly(status);
    }

    @ParameterizedTest
    @CsvSource({"0, PASSED", "5, NOT_JUDGED"})
    void aProcessThatStartsLateAndKeepsRisingIsNoPass(int step, Status status) {
        Capture capture = new Sketch()
                .series(
                        6,
                        at -> at < 3
                                ? dump(1, "a=1")
                                : dump(1, "a=1").put(2, View.ALLOCATORS, allocators("a=" + (1 + step * at))));

        assertThat(Check.of(capture).noLeaks(run -> false))
                .extracting(Outcome::status)
                .containsExactly(status);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            view=os, metric=pss, max=1 GiB        | Process 2 has no pss
            view=allocators, process=*, max=1 GiB | Process 2 has no allocators view
            """)
    void aBudgetIsNotMetByLeavingAProcessOut(String settings, String reason) throws Exception {
        Capture capture = new Sketch()
                .of(dump(1, "a=1")
                        .put(1, View.OS, tree(Metric.PSS, ".=1"))
                        .put(2, View.OS, tree(Metric.RESIDENT, ".=2000")));

        assertThat(judge(settings, capture, Optional.empty()))
                .anyMatch(outcome -> outcome.status() == Status.NOT_JUDGED
                        && outcome.reason().contains(reason));
    }

    @Test
    void anotherProcesssLeakDoesNotFailTheOneAskedFor() {
        Capture capture = new Sketch().series(4, at -> dump(1, "a=" + at).put(2, View.ALLOCATORS, allocators("a=1")));

        assertThat(Outcome.allPassed(new Check(capture, 2, OptionalInt.empty()).noLeaks(run -> false)))
                .isTrue();
        assertThat(Outcome.allPassed(new Check(capture, 3, OptionalInt.empty()).noLeaks(run -> false)))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            view=allocators, max=46 MiB                                | PASSED        | 46.0 MiB, within the limit
            view=allocators, max=45 MiB                                | FAILED        | 1.0 MiB over the limit of 45.0 MiB
            view=allocators, process=renderer, path=v8, max=15 MiB     | PASSED FAILED | v8 in Renderer · Maps 2 is 30.0 MiB
            view=allocators, process=*mail, path=V8/*/heap, max=10 MiB | PASSED        | is 10.0 MiB
            view=allocators, process=2, path=**/heap, max=1 MiB        | FAILED        | is 35.0 MiB
            view=allocators, process=2, path=**, max=1 GiB             | PASSED        | is 36.0 MiB
            view=allocators, process=Browser, max=1 GiB                | NOT_JUDGED    | No process matches "Browser"
            view=allocators, path=v9, max=1 GiB                        | NOT_JUDGED    | matches the path v9
            view=heap, max=1 GiB                                       | NOT_JUDGED    | There is no heap view
            view=os, metric=resident, max=1 GiB                        | NOT_JUDGED    | cannot be summed
            view=allocators, process=2, path=*, metric=size, max=1 GiB | NOT_JUDGED    | cannot be summed over the 3 nodes
            view=allocators, max-growth=1 GiB                          | NOT_JUDGED    | takes a baseline
            """)
    void judgesABudget(String settings, String statuses, String reason) throws Exception {
        List<Outcome> outcomes = judge(settings, twoPages(1, 30), Optional.empty());

        assertThat(outcomes).map(outcome -> outcome.status().name()).containsExactly(statuses.split(" "));
        assertThat(outcomes.get(outcomes.size() - 1).reason()).contains(reason);
    }

    @ParameterizedTest
    @CsvSource({"50%, PASSED", "49%, FAILED", "10 MiB, PASSED", "0, FAILED"})
    void growthIsOverTheSameProcessOfTheBaseline(String limit, Status status) throws Exception {
        assertThat(judge(
                        "view=allocators, process=Maps, path=v8, max-growth=" + limit,
                        twoPages(1, 30),
                        Optional.of(twoPages(70, 20))))
                .singleElement()
                .satisfies(outcome -> assertThat(outcome.reason()).contains("went from 20.0 MiB to 30.0 MiB"))
                .extracting(Outcome::status)
                .isEqualTo(status);
    }

    @Test
    void aBaselineOfAnotherLevelOfDetailIsNotComparable() throws Exception {
        Capture light = new Sketch().of(dump(1, "a=1").detail(Snapshot.Detail.LIGHT));
        Capture detailed = new Sketch().of(dump(1, "a=1").detail(Snapshot.Detail.DETAILED));

        assertThat(judge("view=allocators, max-growth=5%", light, Optional.of(detailed)))
                .extracting(Outcome::status)
                .containsExactly(Status.NOT_JUDGED);
    }

    private static List<Outcome> judge(String settings, Capture capture, Optional<Capture> baseline) throws Exception {
        return Check.of(capture)
                .budgets(BudgetFileTest.parse("version=1\n[Test]\n" + settings.replace(',', '\n')), baseline);
    }

    private static Capture twoPages(long pid, int mapsHeap) {
        return new Sketch()
                .process(pid, "Renderer", "Mail")
                .process(pid + 1, "Renderer", "Maps")
                .of(dump(pid, "v8/main/heap=6", "v8/worker/heap=4")
                        .put(pid + 1, View.ALLOCATORS, allocators("v8/main/heap=" + mapsHeap, "blink/heap=5", "cc=1"))
                        .put(pid, View.OS, tree(Metric.RESIDENT, ".=100"))
                        .put(pid + 1, View.OS, tree(Metric.RESIDENT, ".=100")));
    }

    private static Snapshot.Builder attributed(int percent) {
        return dump(1, "a=" + percent).put(1, View.OS, tree(Metric.RESIDENT, ".=100"));
    }
}
