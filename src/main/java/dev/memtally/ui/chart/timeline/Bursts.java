package dev.memtally.ui.chart.timeline;

import dev.memtally.analysis.series.Series;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/** Finds what is too brief to see at its true width, such as an app that ran for a moment of a long log. */
final class Bursts {
    /** In pixels: the most that a burst lasts, and how wide it is drawn. */
    static final double WIDTH = 4;

    private Bursts() {}

    /** The highest sample of each burst that is more than twice the level before and after it. */
    static List<Integer> of(Series series, IntToDoubleFunction xOfSample) {
        var peaks = new ArrayList<Integer>();
        int count = series.isStepped() ? series.samples().size() : 0;
        int first = 0;
        while (first < count) {
            int last = first;
            int peak = first;
            while (last + 1 < count && xOfSample.applyAsDouble(last + 1) - xOfSample.applyAsDouble(first) < WIDTH) {
                last++;
                peak = series.total(last) > series.total(peak) ? last : peak;
            }
            long before = first == 0 ? 0 : series.total(first - 1);
            long after = last + 1 == count ? 0 : series.total(last);
            if (series.total(peak) / 2 > Math.max(0, Math.max(before, after))) {
                peaks.add(peak);
            }
            first = last + 1;
        }
        return peaks;
    }
}
