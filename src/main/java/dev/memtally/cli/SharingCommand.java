package dev.memtally.cli;

import dev.memtally.format.InputException;
import dev.memtally.model.NodePath;
import dev.memtally.model.NodeRef;
import dev.memtally.model.Tree;
import dev.memtally.report.SharingReport;
import dev.memtally.report.Subject;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Show who shares memory with whom, and who is charged for it.",
        footer = {"  memtally sharing fuchsia.json", "  memtally sharing trace.pftrace --pid 6030 --node cc/tile_memory"
        })
final class SharingCommand extends ReadingCommand {
    @Parameters(arity = "1..*", paramLabel = "INPUT", description = INPUT_HELP)
    List<String> inputs = List.of();

    @Mixin
    Selection selection = new Selection();

    @Option(
            names = "--node",
            paramLabel = "PATH",
            description = "Say why this node of --pid is charged less than it holds. PATH is as in exports.")
    @Nullable
    String path;

    @Mixin
    FormatOption.OfAnswer format = new FormatOption.OfAnswer();

    @Override
    Status run(Console console) throws InputException {
        boolean isJson = format.choose(output) == OutputFormat.JSON;
        Subject subject = selection.subjectIn(openOne(console, inputs));
        var report = new SharingReport(subject);
        if (path == null) {
            return write(console, isJson ? report.json() : report.text());
        }
        NodeRef node = find(subject, NodePath.parse(path));
        return write(console, isJson ? report.json(node) : report.text(node));
    }

    /** In the first view that has the path. */
    private NodeRef find(Subject subject, NodePath wanted) {
        return subject.snapshot().trees(subject.pid()).entrySet().stream()
                .filter(view -> view.getValue().size() > 1 && view.getValue().find(wanted) != Tree.NONE)
                .map(view -> new NodeRef(subject.pid(), view.getKey(), wanted))
                .findFirst()
                .orElseThrow(() -> new CommandException(
                        selection.pid == null
                                ? "--node needs --pid, to say whose node it is."
                                : subject.title() + " has no node " + wanted + "; 'memtally search' finds paths."));
    }
}
