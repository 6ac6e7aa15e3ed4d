package dev.memtally.analysis.findings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.memtally.analysis.check.Check;
import dev.memtally.analysis.check.Outcome;
import dev.memtally.analysis.check.Outcome.Status;
import dev.memtally.analysis.findings.Finding.Severity;
import dev.memtally.analysis.growth.Growth;
import dev.memtally.analysis.growth.SteadyGrowth;
import dev.memtally.format.InputException;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.View;
import dev.memtally.testing.Inputs;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Findings, growth and the leak check, on small GPU logs. */
class GpuAnswersTest {
    private static final String HOLDS_ONE = report("Allocate", 1, 4096, 4096);
    private static final String TERMINATE = line("EVENT: eglTerminate(dpy = 0x1)");

    @Test
    void whatIsHeldIsALeakOnlyAfterACleanShutdown() throws InputException {
        Capture held = Inputs.read(HOLDS_ONE);

        assertThat(Findings.of(held)).allMatch(finding -> finding.severity() == Severity.INFO);
        assertThat(Findings.of(held, 80, run -> true).get(0).headline()).isEqualTo("4.0 KiB of GPU memory leaked");
        assertThat(Findings.of(Inputs.read(HOLDS_ONE + TERMINATE)).get(0).kind())
                .isEqualTo(Finding.Kind.LEAK);
        assertThat(Check.of(held).noLeaks(run -> false))
                .extracting(Outcome::status)
                .containsExactly(Status.PASSED);
        assertThat(Check.of(held).noLeaks(run -> true))
                .extracting(Outcome::status)
                .containsExactly(Status.FAILED);
    }

    @Test
    void aFailedAllocationComesFirstAndLeadsToItsMoment() throws InputException {
        Capture capture = Inputs.read(HOLDS_ONE + report("allocFail", 0, 2L << 30, 0) + report("Free", 1, 4096, 0));

        Finding first = Findings.of(capture).get(0);

        assertThat(first.sentence()).contains("2.0 GiB of Device Memory (line 2)");
        assertThat(capture.timeline().snapshot(first.step().orElseThrow()).total(7, View.GPU, Metric.SIZE))
                .hasValue(4096);
    }

    @Test
    void aLogThatStartsLateIsWarnedOfAndPassesNoCheck() throws InputException {
        Capture late = Inputs.read(report("Allocate", 1, 4096, 4200));

        assertThat(Findings.of(late).get(0).severity()).isEqualTo(Severity.WARNING);
        assertThat(Check.of(late).noLeaks(run -> true))
                .extracting(Outcome::status)
                .containsExactly(Status.NOT_JUDGED);
        assertThat(Check.of(late).minAttribution(80).status()).isEqualTo(Status.NOT_JUDGED);
    }

    @Test
    void aBucketThatGrowsByTheFrameIsSteadyGrowth() throws InputException {
        String log = IntStream.rangeClosed(1, 50)
                .mapToObj(frame -> report("Allocate", frame, 1024, 1024L * frame)
                        + line("INFO: GPU Memory Totals:       Allocated=" + 1024 * frame + " (max=" + 1024 * frame
                                + "); Imported=0 (max=0)"))
                .collect(Collectors.joining());

        assertThat(SteadyGrowth.of(Inputs.read(log)).growth())
                .extracting(growth -> growth.node().path().toString(), Growth::rate)
                .containsExactly(tuple("allocated/Device Memory", "1.0 KiB a frame"));
    }

    private static String report(String event, int id, long size, long total) {
        return line("INFO: %9s: size=%10d; type=Device Memory  ; heapIdx=0; id=%x; handle=%x: Total=%10d"
                .formatted(event, size, id, id, total));
    }

    private static String line(String message) {
        return "03-14 10:00:00.000     7     7 I ANGLE   : " + message + "\n";
    }
}
