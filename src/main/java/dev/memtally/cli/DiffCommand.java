package dev.memtally.cli;

import dev.memtally.format.InputException;
import dev.memtally.model.Capture;
import dev.memtally.model.ProcessInfo;
import dev.memtally.report.DiffReport;
import dev.memtally.report.Subject;
import dev.memtally.report.html.HtmlReport;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Rank what changed between two captures, or two moments of one.",
        footer = {
            "  memtally diff before.pftrace after.pftrace",
            "  memtally diff trace.json.gz --from 2 --to last --format html -o diff.html",
            "  memtally diff logcat.txt --from 14:00:05 --to 14:00:20 --held-at last"
        })
final class DiffCommand extends ReadingCommand {
    @Parameters(index = "0", paramLabel = "OLD", description = "A file or folder, or - for standard input.")
    String oldInput = "";

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "NEW",
            description = "Without it, two moments of OLD are compared.")
    @Nullable
    String newInput;

    @Mixin
    FormatOption.OfPage format = new FormatOption.OfPage();

    @Option(
            names = "--from",
            paramLabel = "WHEN",
            converter = When.Converter.class,
            description = "The old moment: " + When.HELP + ". By default the first of one input, or the last of OLD.")
    @Nullable
    When from;

    @Option(
            names = "--to",
            paramLabel = "WHEN",
            converter = When.Converter.class,
            description = "The new moment (default: last).")
    @Nullable
    When to;

    @Option(
            names = "--held-at",
            paramLabel = "WHEN",
            converter = When.Converter.class,
            description =
                    "For one GPU log: list the objects allocated between the two moments that are still held at this one (default: the new moment).")
    @Nullable
    When heldAt;

    @Override
    Status run(Console console) throws InputException {
        OutputFormat chosen = format.choose(output);
        Capture old = openOne(console, List.of(oldInput));
        DiffReport report = newInput == null ? ofOne(old) : ofTwo(old, openOne(console, List.of(newInput)));
        return write(
                console,
                switch (chosen) {
                    case JSON -> report.json();
                    case HTML -> HtmlReport.of(report);
                    default -> report.text();
                });
    }

    private DiffReport ofTwo(Capture old, Capture next) {
        if (heldAt != null) {
            throw new CommandException("--held-at follows objects within one log, so give one input.");
        }
        return DiffReport.of(at(old, from), at(next, to));
    }

    private DiffReport ofOne(Capture capture) {
        if (capture.timeline().size() == 1) {
            throw new CommandException(
                    capture.name() + " has only one snapshot; give a second input to compare it with.");
        }
        Subject before = at(capture, from == null ? When.FIRST : from);
        Subject after = at(capture, to);
        if (heldAt == null) {
            return DiffReport.of(before, after);
        }
        Subject third = at(capture, heldAt);
        if (capture.gpuLog().isEmpty() || before.step() > after.step() || after.step() > third.step()) {
            throw new CommandException("--held-at needs a GPU log, and --from, --to and --held-at in order of time.");
        }
        return DiffReport.of(before, after, third);
    }

    private static Subject at(Capture capture, @Nullable When when) {
        return new Selection(ProcessInfo.ALL, when).subjectIn(capture);
    }
}
