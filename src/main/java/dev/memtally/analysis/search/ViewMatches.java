package dev.memtally.analysis.search;

import dev.memtally.model.Metric;
import dev.memtally.model.NodeRef;
import dev.memtally.model.Unit;
import dev.memtally.model.View;
import java.util.List;
import java.util.OptionalLong;

/**
 * What a search found in one view.
 *
 * @param count of all matches, those below another one included
 * @param totalBytes with each byte counted once; empty where the matches' figures may not be added
 * @param largest the largest matches, largest first
 */
public record ViewMatches(View view, Metric metric, int count, OptionalLong totalBytes, List<Match> largest) {
    /**
     * A node that matches.
     *
     * @param name its path as people read it
     * @param bytes its figure, or {@link Tree#ABSENT}
     */
    public record Match(NodeRef node, String name, long bytes) {}

    /** {@code Allocators: 12 matches, 48.0 MiB in all (Effective size).} */
    public String sentence() {
        String found = view.label() + ": " + Unit.COUNT.format(count) + (count == 1 ? " match" : " matches");
        return totalBytes.isPresent()
                ? found + ", " + Unit.BYTES.format(totalBytes.getAsLong()) + " in all (" + view.labelOf(metric) + ")."
                : found + ", with no total that counts each byte once.";
    }
}
