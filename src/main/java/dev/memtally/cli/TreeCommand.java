package dev.memtally.cli;

import dev.memtally.analysis.Trees;
import dev.memtally.analysis.Views;
import dev.memtally.format.InputException;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import dev.memtally.report.Subject;
import dev.memtally.report.TreeExcerpt.Bounds;
import dev.memtally.report.TreeText;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Print one view as a sorted tree, fit to paste into a bug.",
        footer = {
            "  memtally tree trace.json.gz --pid 6030 --depth 2",
            "  memtally tree smaps.txt --metric private_dirty,swap",
            "  memtally tree heap.json.gz --view heap --bottom-up"
        })
final class TreeCommand extends ReadingCommand {
    @Parameters(arity = "1..*", paramLabel = "INPUT", description = INPUT_HELP)
    List<String> inputs = List.of();

    @Mixin
    Selection selection = new Selection();

    @Option(
            names = "--view",
            paramLabel = "VIEW",
            completionCandidates = Values.ViewIds.class,
            description = "One of ${COMPLETION-CANDIDATES}. By default the capture's main one.")
    @Nullable
    String viewId;

    @Option(
            names = "--metric",
            paramLabel = "METRIC",
            split = ",",
            hideParamSyntax = true,
            description = "The columns, such as pss,private. Rows are sorted by the first.")
    @Nullable
    List<String> metricIds;

    @Option(names = "--depth", paramLabel = "N", converter = Values.Count.class, description = "Show at most N levels.")
    int depth = Integer.MAX_VALUE;

    @Option(
            names = "--min-percent",
            paramLabel = "PERCENT",
            converter = Values.Percent.class,
            description = "Fold smaller rows into \"N more\" (default: 0.5). 0 shows every row.")
    double minPercent = 0.5;

    @Option(names = "--bottom-up", description = "Start from the innermost nodes, with their callers below them.")
    boolean bottomUp;

    @Override
    Status run(Console console) throws InputException {
        Capture capture = Selection.withFigures(openOne(console, inputs));
        Optional<View> chosen = Optional.ofNullable(viewId).map(id -> Selection.viewOf(capture, id));
        Subject subject = selection.subjectIn(capture, chosen);
        View view = Selection.viewOf(subject, chosen);
        Tree topDown =
                Views.tree(capture, subject.snapshot(), subject.pid(), view).orElseThrow();
        Tree tree = bottomUp ? Trees.invert(topDown, view) : topDown;
        if (tree.metrics().isEmpty()) {
            throw new CommandException(
                    "The " + view.id() + " view holds no memory" + (bottomUp ? " that can be shown bottom-up." : "."));
        }
        List<Metric> metrics = metricIds == null || metricIds.isEmpty()
                ? TreeText.usualMetrics(tree, view)
                : metricIds.stream()
                        .map(id -> Selection.metricOf(subject, view, tree, id))
                        .distinct()
                        .toList();
        var bounds = new Bounds(depth, minPercent / 100, Integer.MAX_VALUE);
        return write(console, TreeText.of(subject, view, tree, metrics, bounds));
    }
}
