package dev.memtally.analysis.series;

import dev.memtally.analysis.Samples;
import dev.memtally.model.Tree;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Figures that may be added up, at each of some samples. {@link Stacking} makes them.
 *
 * @param title what is measured and how it is cut: {@code Private footprint by process}
 * @param layers from the bottom of the stack up, which is from the highest peak down
 * @param isStepped whether a figure holds until the next sample, as in a log of events, rather than drifting to it
 */
public record Series(String title, Samples samples, List<Layer> layers, boolean isStepped) {

    /** The height of the stack; {@link Tree#ABSENT} where no layer has a figure. */
    public long total(int sample) {
        return layers.stream()
                .filter(layer -> layer.has(sample))
                .mapToLong(layer -> layer.thickness(sample))
                .reduce(Long::sum)
                .orElse(Tree.ABSENT);
    }

    /** The greatest height of the stack. */
    public long peak() {
        return IntStream.range(0, samples.size()).mapToLong(this::total).reduce(0, Math::max);
    }

    /** The layer that is at some height of the stack, or -1 above it. */
    public int layerAt(int sample, double bytes) {
        double top = 0;
        for (int layer = 0; layer < layers.size(); layer++) {
            top += (double) layers.get(layer).thickness(sample);
            if (bytes >= 0 && bytes < top) {
                return layer;
            }
        }
        return -1;
    }
}
