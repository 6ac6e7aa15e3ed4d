package dev.memtally.cli;

import dev.memtally.format.InputException;
import dev.memtally.report.LeakReport;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "List what grows steadily, and judge each run of a GPU log.",
        footer = {"  memtally leaks trace.pftrace", "  adb logcat -d | memtally leaks - --clean-shutdown"})
final class LeaksCommand extends ReadingCommand {
    @Parameters(arity = "1..*", paramLabel = "INPUT", description = INPUT_HELP)
    List<String> inputs = List.of();

    @Mixin
    FormatOption.OfAnswer format = new FormatOption.OfAnswer();

    @Option(names = "--clean-shutdown", description = CLEAN_SHUTDOWN_HELP)
    boolean cleanShutdown;

    @Override
    Status run(Console console) throws InputException {
        OutputFormat chosen = format.choose(output);
        var leaks = new LeakReport(openOne(console, inputs), cleanShutdown);
        return write(console, chosen == OutputFormat.JSON ? leaks.json() : leaks.text());
    }
}
