package dev.memtally.analysis.series;

import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.model.Capture;
import dev.memtally.model.Moment;
import dev.memtally.model.Snapshot;
import java.time.LocalDateTime;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;

class AxesTest {
    private static final long SECOND = Moment.NANOS_PER_SECOND;

    @Test
    void byteTicksAreRoundInBinaryUnits() {
        assertThat(ByteAxis.upTo(350L << 20, 2).ticks())
                .extracting(Tick::label)
                .containsExactly("0", "200 MiB", "400 MiB");
        assertThat(ByteAxis.upTo(1300L << 20, 3).ticks())
                .extracting(Tick::label)
                .containsExactly("0", "512 MiB", "1 GiB", "1.5 GiB");
    }

    @Property(tries = 200, seed = "6")
    void theByteAxisReachesThePeak(
            @ForAll @LongRange(max = 1L << 56) long peak, @ForAll @IntRange(min = 1, max = 9) int intervals) {
        ByteAxis axis = ByteAxis.upTo(peak, intervals);

        assertThat(axis.topBytes()).isGreaterThanOrEqualTo(peak);
        assertThat(axis.ticks()).hasSizeBetween(2, intervals + 1);
    }

    @Test
    void timeSinceBootCountsFromTheFirstSnapshot() {
        TimeAxis axis =
                axisOf(Moment.sinceBoot(900 * SECOND), Moment.sinceBoot(902 * SECOND), Moment.sinceBoot(910 * SECOND));

        assertThat(axis.ticks(0, 10, 3)).containsExactly(new Tick(0, "0 s"), new Tick(5, "5 s"), new Tick(10, "10 s"));
        assertThat(axis.stepAt(5.9)).isEqualTo(1);
        assertThat(axis.stepAt(6.1)).isEqualTo(2);
        assertThat(axis.describe(1)).isEqualTo("2 s");
    }

    @Test
    void wallClockTicksFallOnRoundTimes() {
        LocalDateTime start = LocalDateTime.of(2026, 3, 14, 13, 59, 30);
        TimeAxis axis = axisOf(Moment.of(start), Moment.of(start.plusSeconds(120)));

        assertThat(axis.ticks(0, 120, 3)).containsExactly(new Tick(30, "14:00"), new Tick(90, "14:01"));
    }

    @Test
    void snapshotsWithoutTimesAreNumberedFromOne() {
        TimeAxis axis = axisOf(Moment.UNKNOWN, Moment.UNKNOWN, Moment.UNKNOWN);

        assertThat(axis.ticks(0, axis.length(), 9)).extracting(Tick::label).containsExactly("1", "2", "3");
        assertThat(axis.describe(2)).isEqualTo("snapshot 3");
    }

    private static TimeAxis axisOf(Moment... moments) {
        return new TimeAxis(Capture.builder("test")
                .snapshots(Stream.of(moments)
                        .map(moment -> Snapshot.builder().at(moment).build())
                        .toList())
                .build());
    }
}
