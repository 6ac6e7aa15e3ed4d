package dev.memtally.ui.chart.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;

class SpanTest {
    @Test
    void zoomingStopsAtTheLeastWidth() {
        assertThat(new Span(0, 100).zoomed(1000, 50, 10)).isEqualTo(new Span(45, 55));
    }

    @Test
    void aSpanMovesNoFurtherThanItTakesToShowAPosition() {
        assertThat(new Span(10, 20).showing(25)).isEqualTo(new Span(15, 25));
        assertThat(new Span(10, 20).showing(12)).isEqualTo(new Span(10, 20));
    }

    @Property(tries = 200, seed = "6")
    void whatIsUnderThePointerStaysThereThroughAZoom(
            @ForAll @DoubleRange(min = 50, max = 850) double x,
            @ForAll @DoubleRange(min = 0.1, max = 10) double factor) {
        var before = new Plot(50, 0, 850, 100, new Span(20, 60), 1);
        double anchor = before.positionAt(x);

        var after = new Plot(50, 0, 850, 100, before.span().zoomed(factor, anchor, 0), 1);

        assertThat(after.x(anchor)).isCloseTo(x, within(1e-6));
    }

    @Property(tries = 200, seed = "6")
    void panningKeepsTheWidthAndStaysOnTheAxis(@ForAll @DoubleRange(min = -500, max = 500) double distance) {
        Span moved = new Span(20, 60).moved(distance).within(100);

        assertThat(moved.width()).isCloseTo(40, within(1e-9));
        assertThat(moved.from()).isNotNegative();
        assertThat(moved.to()).isLessThanOrEqualTo(100);
    }
}
