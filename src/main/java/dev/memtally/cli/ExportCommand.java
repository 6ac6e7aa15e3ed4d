package dev.memtally.cli;

import dev.memtally.analysis.Views;
import dev.memtally.format.InputException;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import dev.memtally.report.Content;
import dev.memtally.report.Subject;
import dev.memtally.report.export.Exports;
import dev.memtally.report.export.FoldedStacks;
import dev.memtally.report.export.Scope;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Write every figure in exact bytes, or a tree as folded stacks.",
            "Unless options narrow them, TSV, CSV and JSON have every snapshot, process and view."
        },
        footer = {
            "  memtally export trace.pftrace --format csv -o trace.csv",
            "  memtally export trace.pftrace --view os --snapshot last",
            "  memtally export heap.json.gz --format folded | flamegraph.pl > heap.svg"
        })
final class ExportCommand extends ReadingCommand {
    @Parameters(arity = "1..*", paramLabel = "INPUT", description = INPUT_HELP)
    List<String> inputs = List.of();

    @Mixin
    FormatOption.OfExport format = new FormatOption.OfExport();

    @Mixin
    Selection selection = new Selection();

    @Option(
            names = "--view",
            paramLabel = "VIEW",
            completionCandidates = Values.ViewIds.class,
            description = "One of ${COMPLETION-CANDIDATES}, attribution.")
    @Nullable
    String viewId;

    @Option(names = "--metric", paramLabel = "METRIC", description = "What folded stacks count, such as size or count.")
    @Nullable
    String metricId;

    @Override
    Status run(Console console) throws InputException {
        OutputFormat chosen = format.choose(output);
        if (metricId != null && chosen != OutputFormat.FOLDED) {
            throw new CommandException("--metric goes with --format folded; the other formats have every metric.");
        }
        Capture capture = openOne(console, inputs);
        return write(
                console,
                switch (chosen) {
                    case FOLDED -> folded(capture);
                    case CSV -> Exports.csv(capture, scopeIn(capture));
                    case JSON -> Exports.json(capture, scopeIn(capture));
                    default -> Exports.tsv(capture, scopeIn(capture));
                });
    }

    private Scope scopeIn(Capture capture) {
        return new Scope(
                selection.snapshotIn(capture),
                selection.pidIn(capture),
                Optional.ofNullable(viewId)
                        .map(id -> id.equalsIgnoreCase(Scope.ATTRIBUTION)
                                ? Scope.ATTRIBUTION
                                : Selection.viewOf(capture, id).id()));
    }

    /** One tree: by default the heap's, where there is one. */
    private Content folded(Capture capture) {
        Optional<View> chosen = Optional.ofNullable(viewId)
                .map(id -> Selection.viewOf(capture, id))
                .or(() -> Optional.of(View.HEAP).filter(capture.views()::contains));
        Subject subject = selection.subjectIn(capture, chosen);
        View view = Selection.viewOf(subject, chosen);
        Tree tree = Views.tree(capture, subject.snapshot(), subject.pid(), view).orElseThrow();
        Metric metric = metricId == null ? view.mainMetric(tree) : Selection.metricOf(subject, view, tree, metricId);
        if (!view.addsUp(metric)) {
            throw new CommandException("In the " + view.id() + " view, " + metric.id()
                    + " does not add up from children to parents, so it cannot be folded.");
        }
        return FoldedStacks.of(tree, view, metric);
    }
}
