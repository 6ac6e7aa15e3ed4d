package dev.memtally.model.gpu;

import static dev.memtally.model.Metric.COUNT;
import static dev.memtally.model.Metric.PEAK;
import static dev.memtally.model.Metric.SIZE;
import static dev.memtally.model.Metric.TRACKED;
import static dev.memtally.model.ProcessInfo.ALL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.memtally.format.InputException;
import dev.memtally.model.Mark;
import dev.memtally.model.Metric;
import dev.memtally.model.Sharing;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import dev.memtally.model.gpu.GpuRun.FailedAllocation;
import dev.memtally.model.gpu.GpuRun.Quirk;
import dev.memtally.testing.AngleLog;
import dev.memtally.testing.AngleLog.App;
import dev.memtally.testing.AngleLog.Held;
import dev.memtally.testing.Inputs;
import org.junit.jupiter.api.Test;

class LedgerTest {
    private final AngleLog script = new AngleLog();
    private final App app = script.start(10, "game");

    @Test
    void aPeakIsNeverTheSumOfItsPartsPeaks() throws InputException {
        app.release(app.allocate("Image", 1, 700));
        app.allocate("Buffer", 2, 400);

        assertThat(value(10, "allocated", PEAK)).isEqualTo(700);
        assertThat(value(10, "allocated/Image", SIZE)).isZero();
        assertThat(value(10, ".", SIZE)).isEqualTo(400);
    }

    @Test
    void releasesOfSizeZeroTakeTheirBytesFromTheAllocation() throws InputException {
        app.withReleasesOfSizeZero().release(app.allocate("Image", 1, 700));
        app.allocate("Image", 2, 400);
        app.stats();

        assertThat(value(10, ".", SIZE)).isEqualTo(400);
        assertThat(value(10, "allocated/Image", PEAK)).isEqualTo(700);
        assertThat(run().isPartial()).isFalse();
        assertThat(run().quirks()).contains(Quirk.WRONG_RELEASE_SIZES);
    }

    @Test
    void anIdHeldTwiceCountsOnceInItsOldestHoldersBucket() throws InputException {
        Held allocation = app.allocate("Device Memory", 7, 4096);
        Held imported = app.importBuffer(7, 4096);
        assertThat(value(10, ".", SIZE)).isEqualTo(4096);
        assertThat(value(10, "imported", SIZE)).isZero();

        app.release(allocation);
        assertThat(value(10, "imported", SIZE)).isEqualTo(4096);
        assertThat(value(10, ".", COUNT)).isOne();

        app.release(imported);
        assertThat(script.text()).endsWith("Total=18446744073709547520\n");
        assertThat(value(10, ".", SIZE)).isZero();
    }

    @Test
    void aLateStartTakesWhatCameBeforeFromAnglesTotals() throws InputException {
        script.lose(() -> {
            app.release(app.allocate("Image", 1, 9000));
            app.allocate("Image", 2, 500);
        });
        app.allocate("Image", 3, 30);
        app.stats();

        assertThat(value(10, ".", SIZE)).isEqualTo(530);
        assertThat(value(10, ".", TRACKED)).isEqualTo(30);
        assertThat(value(10, ".", PEAK)).isEqualTo(9000);
        assertThat(run()).matches(run -> run.lateStart() && !run.linesLost());
    }

    @Test
    void aLostReleaseShowsInTheNextTotalAndIsMarked() throws InputException {
        Held first = app.allocate("Image", 1, 700);
        script.lose(() -> app.release(first));
        app.allocate("Image", 1, 40);

        assertThat(value(10, ".", SIZE)).isEqualTo(40);
        assertThat(value(10, ".", COUNT)).isOne();
        assertThat(run().firstGapLine()).isEqualTo(4);
        assertThat(script.read().marks())
                .extracting(Mark::kind)
                .containsExactly(Mark.Kind.PROCESS_START, Mark.Kind.GAP);
    }

    @Test
    void expiredLinesCountAsLostOnlyWhereNoTotalCouldShowIt() throws InputException {
        Held held = app.allocate("Image", 1, 700);
        script.line(10, 37, "chatty", "uid=10123(game) expire 9 lines");
        assertThat(run().linesLost()).isFalse();

        app.withReleasesOfSizeZero().release(held);
        script.line(10, 37, "chatty", "uid=10123(game) expire 9 lines");
        assertThat(run().linesLost()).isTrue();
    }

    @Test
    void aLogOfStatsAloneHasATimelineButNoCounts() throws InputException {
        for (int frame = 1; frame <= 3; frame++) {
            long id = frame;
            script.lose(() -> app.allocate("Pipeline", id, 100));
            app.stats();
        }

        GpuLog log = script.log();
        assertThat(value(10, ".", COUNT)).isEqualTo(Tree.ABSENT);
        assertThat(value(10, ".", TRACKED)).isEqualTo(Tree.ABSENT);
        assertThat(log.snapshotAt(2).total(10, View.GPU, SIZE)).hasValue(100);
        assertThat(log.snapshotAt(log.eventCount()).total(10, View.GPU, SIZE)).hasValue(300);
        assertThat(run().sizesByFrame().values())
                .singleElement()
                .matches(sizes -> sizes.bytesAt(0) == 100 && sizes.bytesAt(2) == 300);
    }

    @Test
    void theWholeCaptureCountsASharedBufferOnceAndChargesItsAllocator() throws InputException {
        App viewer = script.start(20, "viewer");
        viewer.importBuffer(7, 4096);
        app.allocate("Device Memory", 7, 4096);
        app.allocate("Image", 1, 100);
        viewer.allocate("Image", 1, 100);

        assertThat(value(ALL, ".", SIZE)).isEqualTo(4296);
        assertThat(Inputs.last(script.read()).sharing().blocks())
                .flatExtracting(Sharing.Block::holders)
                .extracting(holder -> holder.node().pid(), Sharing.Holder::chargedBytes)
                .containsExactly(tuple(10L, 4096L), tuple(20L, 0L));

        app.die();
        assertThat(value(ALL, "imported", SIZE)).isEqualTo(4096);
        assertThat(value(10, ".", SIZE)).isEqualTo(4196);
    }

    @Test
    void aReusedPidIsANewRun() throws InputException {
        app.allocate("Image", 1, 700);
        script.start(10, "other").allocate("Image", 1, 40);

        assertThat(script.log().runs())
                .extracting(GpuRun::name, GpuRun::ended, GpuRun::bytesAtEnd)
                .containsExactly(tuple("game", true, 700L), tuple("other", false, 40L));
        assertThat(value(10, ".", SIZE)).isEqualTo(40);
    }

    @Test
    void aFailureKeepsItsRepeatsItsCallAndWhatAnglesTrackerSaid() throws InputException {
        app.call("glTexImage2D");
        app.fail("Device Memory", 5L << 30);
        script.line(10, 37, "chatty", "uid=10123(game) GLThread 12 identical 4 lines");
        app.fail("Device Memory", 5L << 30);
        app.say("WARN: MemoryTracking.cpp:51 (f): Currently allocated size for memory allocation type (TextureImage):"
                + " 2097152 | Count: 2");
        app.say("0 | Heap budget: 4096 | Heap usage: 3072");
        script.line(10, 37, "chatty", "uid=10123(game) GLThread 12 identical 9 lines");

        FailedAllocation failure = run().failedAllocations().get(0);
        assertThat(failure.repeats()).isEqualTo(6);
        assertThat(failure.call()).isEqualTo("glTexImage2D");
        assertThat(failure.trackerNotes())
                .containsExactly(
                        "TextureImage: 2.0 MiB in 2 allocations", "Heap 0: 3.0 KiB used of a budget of 4.0 KiB");
        assertThat(value(10, ".", SIZE)).isZero();
    }

    @Test
    void endlessFailuresAreAllCountedButNotAllListed() throws InputException {
        for (int size = 1; size <= 3000; size++) {
            app.fail("Image", size);
        }

        assertThat(run().failedAllocations()).hasSize(1001);
        assertThat(run().failedAllocations().stream()
                        .mapToLong(FailedAllocation::repeats)
                        .sum())
                .isEqualTo(3000);
        assertThat(script.read().marks()).hasSize(1001);
    }

    @Test
    void anObjectComesDuringTheLatestCallOfItsOwnThread() throws InputException {
        app.call("glBufferData");
        script.line(10, 99, "ANGLE", "EVENT: glFlush(context = 2)");
        app.stats();
        app.allocate("Buffer", 0x2a, 64);

        assertThat(script.log().heldAt(run(), 2))
                .extracting(GpuObject::hexId, GpuObject::call, GpuObject::frame, GpuObject::lineNumber)
                .containsExactly(tuple("2a", "glBufferData", 1, 7L));
    }

    @Test
    void totalsThatCouldOverflowAreRefused() {
        for (int type = 0; type < 5; type++) {
            app.say(AngleLog.callback("Allocate", 1, "Type " + type, type, 0, 1L << 50));
        }

        assertThatThrownBy(script::read)
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("line 7", "4.0 PiB");
    }

    private GpuRun run() throws InputException {
        return script.log().runs().get(0);
    }

    private long value(long pid, String path, Metric metric) throws InputException {
        return Inputs.value(script.read(), pid, View.GPU, path, metric);
    }
}
