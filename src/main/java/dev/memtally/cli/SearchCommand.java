package dev.memtally.cli;

import dev.memtally.analysis.search.Query;
import dev.memtally.analysis.search.Search;
import dev.memtally.format.InputException;
import dev.memtally.model.ProcessInfo;
import dev.memtally.report.SearchReport;
import dev.memtally.report.Subject;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Find names in every process and view, and total the matches.",
        footer = {"  memtally search skia trace.pftrace", "  memtally search --regex '[.](ttf|otf)$' smaps.txt"})
final class SearchCommand extends ReadingCommand {
    @Parameters(index = "0", paramLabel = "TEXT", description = "Part of a name or of a path, in any case.")
    String text = "";

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "INPUT", description = INPUT_HELP)
    List<String> inputs = List.of();

    @Option(names = "--regex", description = "TEXT is a regular expression, in RE2's syntax.")
    boolean isRegex;

    @Option(
            names = "--limit",
            paramLabel = "N",
            converter = Values.Count.class,
            description = "List the N largest matches of each view (default: 20). Totals are of all.")
    int limit = 20;

    @Option(
            names = "--snapshot",
            paramLabel = "WHEN",
            converter = When.Converter.class,
            description = Selection.SNAPSHOT_HELP)
    @Nullable
    When when;

    @Mixin
    FormatOption.OfAnswer format = new FormatOption.OfAnswer();

    @Override
    Status run(Console console) throws InputException {
        OutputFormat chosen = format.choose(output);
        Query query = query();
        Subject subject = new Selection(ProcessInfo.ALL, when).subjectIn(openOne(console, inputs));
        var report = new SearchReport(subject, Search.of(subject.capture(), subject.snapshot(), query, limit));
        return write(console, chosen == OutputFormat.JSON ? report.json() : report.text());
    }

    private Query query() {
        try {
            return isRegex ? Query.regex(text) : Query.text(text);
        } catch (IllegalArgumentException wrong) {
            throw new CommandException(String.valueOf(wrong.getMessage()));
        }
    }
}
