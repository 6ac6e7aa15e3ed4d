package dev.memtally.analysis.gpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.memtally.analysis.gpu.HeldObjects.By;
import dev.memtally.format.InputException;
import dev.memtally.model.gpu.GpuLog;
import dev.memtally.model.gpu.GpuObject;
import dev.memtally.testing.AngleLog;
import dev.memtally.testing.AngleLog.App;
import dev.memtally.testing.AngleLog.Held;
import dev.memtally.testing.Inputs;
import java.util.ArrayList;
import java.util.EnumSet;
import org.junit.jupiter.api.Test;

class RunJudgementTest {
    private final AngleLog script = new AngleLog();
    private final App app = script.start(10, "game");

    @Test
    void whatIsLeftAtDeathIsNoLeakUnlessTheUserSaysTheShutdownWasClean() throws InputException {
        app.allocate("Image", 1, 2048);
        app.die();

        assertThat(judge(false).verdict()).isEqualTo(Verdict.OUTSTANDING);
        assertThat(judge(true).sentence()).isEqualTo("Leaked 1 object (2.0 KiB), still held after a clean shutdown.");
    }

    @Test
    void whatOutlivesEglTerminateIsALeakUntilTheAppAllocatesAgain() throws InputException {
        app.allocate("Image", 1, 2048);
        app.call("eglTerminate");
        assertThat(judge(false).verdict()).isEqualTo(Verdict.LEAK);

        app.allocate("Image", 2, 2048);
        assertThat(judge(false).verdict()).isEqualTo(Verdict.OUTSTANDING);
    }

    @Test
    void releasesAfterTheEglTerminateLineMakeARunClean() throws InputException {
        Held held = app.allocate("Image", 1, 2048);
        app.call("eglTerminate");
        app.release(held);

        assertThat(judge(true).verdict()).isEqualTo(Verdict.CLEAN);
    }

    @Test
    void aLogWithLinesLostNeverShowsALeak() throws InputException {
        Held first = app.allocate("Image", 1, 2048);
        Held second = app.allocate("Image", 2, 2048);
        app.call("eglTerminate");
        script.lose(() -> app.release(first));
        app.release(second);

        assertThat(judge(true).verdict()).isEqualTo(Verdict.INCOMPLETE);
        assertThat(judge(true).sentence()).contains("lines were lost", "1 object");
    }

    @Test
    void aSteadyRiseIsGrowthButAPlateauOrASawToothIsNot() throws InputException {
        var teeth = new ArrayList<Held>();
        for (int frame = 0; frame < 100; frame++) {
            app.allocate("Pipeline", frame, 1024);
            if (frame < 50) {
                app.allocate("Image", 1000 + frame, 4096);
            }
            teeth.add(app.allocate("Buffer", 2000 + frame, 8192));
            if (teeth.size() == 10) {
                teeth.forEach(app::release);
                teeth.clear();
            }
            app.stats();
        }

        assertThat(judge(false).growing())
                .extracting(BucketGrowth::sentence)
                .containsExactly("allocated/Pipeline grows by 1.0 KiB a frame (64.0 KiB over 64 frames).");
    }

    @Test
    void tracedSwapsStandInForStatsBlocks() throws InputException {
        for (int frame = 0; frame < 25; frame++) {
            app.allocate("Pipeline", frame, 100);
            app.call("eglSwapBuffers");
        }

        assertThat(judge(false).growing()).extracting(BucketGrowth::rate).containsExactly("100 B a frame");
    }

    @Test
    void timeStandsInForFramesOnceARunIsPastItsStart() throws InputException {
        for (int second = 0; second <= 100; second++) {
            app.allocate("Pipeline", second, 100);
            script.waitMillis(999);
            if (second == 15) {
                assertThat(judge(false).growing()).isEmpty();
            }
        }

        assertThat(judge(false).growing())
                .extracting(BucketGrowth::sentence)
                .containsExactly("allocated/Pipeline grows by 100 B a second (6.3 KiB over 64 seconds).");
    }

    @Test
    void growthInTotalsThatNeverFallMayBeUnreal() throws InputException {
        app.withReleasesOfSizeZero();
        for (int frame = 0; frame < 25; frame++) {
            script.lose(() -> app.release(app.allocate("Image", 1, 100)));
            app.stats();
        }

        assertThat(judge(true).verdict()).isEqualTo(Verdict.STATS_ONLY);
        assertThat(judge(true).growing()).singleElement().matches(BucketGrowth::mayBeUnreal);
    }

    @Test
    void objectsAreThoseThatCameBetweenTwoPositionsAndAreHeldAtAThird() throws InputException {
        app.allocate("Image", 1, 10);
        Held early = app.allocate("Image", 2, 10);
        Held late = app.allocate("Image", 3, 10);
        app.allocate("Image", 4, 10);
        app.release(early);
        app.release(late);

        assertThat(HeldObjects.between(script.log(), 1, 3, 5))
                .flatExtracting(HeldObjects::objects)
                .extracting(GpuObject::id)
                .containsExactly(3L);
    }

    @Test
    void theSampleLeaksThreeTexturesAndAPipelineWhileAnotherAppGrows() throws InputException {
        GpuLog log = Inputs.sample("angle-leak.log").gpuLog().orElseThrow();

        assertThat(RunJudgement.ofAll(log, false))
                .extracting(
                        RunJudgement::verdict, judgement -> judgement.growing().size())
                .containsExactly(tuple(Verdict.OUTSTANDING, 0), tuple(Verdict.LEAK, 0), tuple(Verdict.OUTSTANDING, 1));
        assertThat(HeldObjects.atEnd(log, log.runs().get(1)).groupedBy(EnumSet.allOf(By.class)))
                .extracting(group -> group.key().label(), HeldObjects.Group::bytes)
                .containsExactly(
                        tuple("allocated/Device Memory, 4.0 MiB each, during glTexImage2D", 12L << 20),
                        tuple("allocated/Pipeline, 96.0 KiB each, during glLinkProgram", 96L << 10));
    }

    private RunJudgement judge(boolean cleanShutdown) throws InputException {
        return RunJudgement.ofAll(script.log(), cleanShutdown).get(0);
    }
}
