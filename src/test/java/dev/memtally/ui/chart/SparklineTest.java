package dev.memtally.ui.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.memtally.model.Tree;
import org.junit.jupiter.api.Test;

class SparklineTest {
    @Test
    void aTrendFillsTheHeightAndAnAbsentValueIsAGap() {
        double[] levels = Sparkline.levels(new long[] {100, Tree.ABSENT, 300, 500});

        assertThat(levels[1]).isNaN();
        assertThat(new double[] {levels[0], levels[2], levels[3]}).containsExactly(0, 0.5, 1);
    }

    @Test
    void aWobbleOfOnePercentLooksFlat() {
        assertThat(Sparkline.levels(new long[] {990, 1000})).containsExactly(new double[] {0.475, 0.525}, within(1e-9));
    }
}
