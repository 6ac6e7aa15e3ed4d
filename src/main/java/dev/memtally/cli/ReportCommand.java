package dev.memtally.cli;

import dev.memtally.format.InputException;
import dev.memtally.report.TextReport;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "report")
final class ReportCommand extends ReadingCommand {
    @Parameters(arity = "1..*", paramLabel = "INPUT", description = INPUT_HELP)
    List<String> inputs = List.of();

    @Override
    public Status run(Console console) throws InputException {
        return write(console, TextReport.of(openOne(console, inputs)));
    }
}
