package dev.memtally.analysis.search;

import dev.memtally.model.Capture;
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
     * @param metric that of all the matches, unless its tree lacks it, as a Fuchsia process's lacks the device's
     * @param bytes its figure, or {@link Tree#ABSENT}
     */
    public record Match(NodeRef node, String name, Metric metric, long bytes) {}

    /** A match's process, and its metric if that is not the common one: {@code fxfs.cm 1033 (Scaled)}. */
    public String holderOf(Match match, Capture capture) {
        String process = capture.process(match.node.pid()).titleWithPid();
        return match.metric == metric ? process : process + " (" + view.labelOf(match.metric) + ")";
    }

    /** {@code Allocators: 12 matches, 48.0 MiB in all (Effective size).} */
    public String sentence() {
        String found = view.label() + ": " + Unit.COUNT.format(count) + (count == 1 ? " match" : " matches");
        return totalBytes.isPresent()
                ? found + ", " + Unit.BYTES.format(totalBytes.getAsLong()) + " in all (" + view.labelOf(metric) + ")."
                : found + ", with no total that counts each byte once.";
    }
}
