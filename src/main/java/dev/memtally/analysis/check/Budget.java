package dev.memtally.analysis.check;

import dev.memtally.model.Metric;
import dev.memtally.model.NodePath;
import dev.memtally.model.View;
import java.util.Optional;

/**
 * One section of a budget file: a figure, and how large it may be or grow.
 *
 * @param process a pattern for a name, title or pid; each process that fits is judged on its own. Empty for all together
 * @param path a pattern for each name; the nodes that fit are judged together
 * @param metric empty for the view's main one
 */
public record Budget(
        String name,
        Optional<String> process,
        View view,
        NodePath path,
        Optional<Metric> metric,
        Optional<Amount> max,
        Optional<Amount> maxGrowth) {}
