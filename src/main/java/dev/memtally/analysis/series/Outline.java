package dev.memtally.analysis.series;

/**
 * The edges between the layers of a series, as lines through the same positions. A layer is the polygon that runs
 * along its {@link #top} and back along its {@link #bottom}.
 *
 * <p>No line slopes towards a sample that has no figure: the layer keeps its level half way there and ends square. So
 * a gap stays a gap, and a lone sample still has a width.
 */
public final class Outline {
    /** The sample itself, and both sides of the place where the next one takes over. */
    private static final int POINTS_PER_SAMPLE = 3;

    private final double[] positions;
    private final double[][] edges;

    public Outline(Series series, TimeAxis axis) {
        int samples = series.samples().size();
        positions = new double[Math.max(0, (samples - 1) * POINTS_PER_SAMPLE + 1)];
        edges = new double[series.layers().size() + 1][positions.length];
        for (int sample = 0; sample < samples; sample++) {
            int point = sample * POINTS_PER_SAMPLE;
            positions[point] = axis.position(series.samples().step(sample));
            if (sample > 0) {
                double halfWay = (positions[point - POINTS_PER_SAMPLE] + positions[point]) / 2;
                positions[point - 2] = series.isStepped() ? positions[point] : halfWay;
                positions[point - 1] = positions[point - 2];
            }
        }
        for (int layer = 0; layer < series.layers().size(); layer++) {
            for (int point = 0; point < positions.length; point++) {
                edges[layer + 1][point] =
                        edges[layer][point] + thickness(series.layers().get(layer), point, series.isStepped());
            }
        }
    }

    public int pointCount() {
        return positions.length;
    }

    /** On the {@link TimeAxis}. */
    public double position(int point) {
        return positions[point];
    }

    /** In bytes. */
    public double top(int layer, int point) {
        return edges[layer + 1][point];
    }

    public double bottom(int layer, int point) {
        return edges[layer][point];
    }

    private static double thickness(Layer layer, int point, boolean isStepped) {
        int before = point / POINTS_PER_SAMPLE;
        int nearest = (point + 1) / POINTS_PER_SAMPLE;
        boolean slopes = point % POINTS_PER_SAMPLE != 0 && !isStepped && layer.has(before) && layer.has(before + 1);
        return slopes
                ? (layer.thickness(before) + layer.thickness(before + 1)) / 2.0
                : (double) layer.thickness(nearest);
    }
}
