package dev.memtally.ui.chart.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.analysis.Samples;
import dev.memtally.analysis.series.Series;
import dev.memtally.analysis.series.Stacking;
import dev.memtally.analysis.series.TimeAxis;
import dev.memtally.model.Capture;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.View;
import dev.memtally.testing.AngleLog;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BurstsTest {
    @Test
    void aBriefPeakIsFoundAndALastingRiseIsNot() throws Exception {
        var log = new AngleLog();
        AngleLog.App game = log.start(10, "game");
        game.allocate("Pipeline", 1, 1000);
        log.waitMillis(60_000);
        IntStream.range(10, 60)
                .mapToObj(id -> game.allocate("Image", id, 1000))
                .toList()
                .forEach(game::release);
        log.waitMillis(60_000);
        game.allocate("Image", 3, 9000);
        log.waitMillis(60_000);
        game.allocate("Image", 4, 1);
        Capture capture = log.read();
        var axis = new TimeAxis(capture);
        Series series = Stacking.GPU_TYPE
                .series(
                        capture,
                        Samples.withBusyMoments(
                                capture.timeline(), 0, capture.timeline().size() - 1, 10, 20),
                        ProcessInfo.ALL,
                        View.GPU,
                        5)
                .orElseThrow();

        assertThat(Bursts.of(series, sample -> axis.position(series.samples().step(sample))))
                .extracting(series::total)
                .singleElement()
                .matches(bytes -> bytes > 45_000 && bytes <= 51_000);
    }
}
