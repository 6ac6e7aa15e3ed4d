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
import dev.memtally.testing.AngleLog;
import org.junit.jupiter.api.Test;

/** Findings, growth and the leak check, on small GPU logs. */
class GpuAnswersTest {
    private final AngleLog log = new AngleLog();
    private final AngleLog.App app = log.start(7, "game");

    @Test
    void whatIsHeldIsALeakOnlyAfterACleanShutdown() throws InputException {
        app.allocate("Device Memory", 1, 4096);
        Capture held = log.read();
        app.call("eglTerminate");

        assertThat(Findings.of(held)).allMatch(finding -> finding.severity() == Severity.INFO);
        assertThat(Findings.of(held, 80, run -> true).get(0).headline()).isEqualTo("4.0 KiB of GPU memory leaked");
        assertThat(Findings.of(log.read()).get(0).kind()).isEqualTo(Finding.Kind.LEAK);
        assertThat(Check.of(held).noLeaks(run -> false))
                .extracting(Outcome::status)
                .containsExactly(Status.PASSED);
        assertThat(Check.of(held).noLeaks(run -> true))
                .extracting(Outcome::status)
                .containsExactly(Status.FAILED);
    }

    @Test
    void aFailedAllocationComesFirstAndLeadsToItsMoment() throws InputException {
        AngleLog.Held held = app.allocate("Device Memory", 1, 4096);
        app.fail("Device Memory", 2L << 30);
        app.release(held);
        Capture capture = log.read();

        Finding first = Findings.of(capture).get(0);

        assertThat(first.sentence()).contains("2.0 GiB of Device Memory");
        assertThat(capture.timeline().snapshot(first.step().orElseThrow()).total(7, View.GPU, Metric.SIZE))
                .hasValue(4096);
    }

    @Test
    void aLogThatStartsLateIsWarnedOfAndPassesNoCheck() throws InputException {
        log.lose(() -> app.allocate("Device Memory", 1, 100));
        app.allocate("Device Memory", 2, 4096);
        Capture late = log.read();

        assertThat(Findings.of(late).get(0).severity()).isEqualTo(Severity.WARNING);
        assertThat(Check.of(late).noLeaks(run -> true))
                .extracting(Outcome::status)
                .containsExactly(Status.NOT_JUDGED);
        assertThat(Check.of(late).minAttribution(80).status()).isEqualTo(Status.NOT_JUDGED);
    }

    @Test
    void aBucketThatGrowsByTheFrameIsSteadyGrowth() throws InputException {
        for (int frame = 1; frame <= 50; frame++) {
            app.allocate("Device Memory", frame, 1024);
            app.stats();
        }

        assertThat(SteadyGrowth.of(log.read()).growth())
                .extracting(growth -> growth.node().path().toString(), Growth::rate)
                .containsExactly(tuple("allocated/Device Memory", "1.0 KiB a frame"));
    }
}
