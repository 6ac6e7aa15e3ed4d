package dev.memtally.cli;

import dev.memtally.format.InputException;
import dev.memtally.report.LeaksJson;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "leaks")
final class LeaksCommand extends ReadingCommand {
    @Parameters(arity = "1..*", paramLabel = "INPUT", description = INPUT_HELP)
    List<String> inputs = List.of();

    @Option(names = "--format")
    String format = "json";

    @Option(names = "--clean-shutdown")
    boolean cleanShutdown;

    @Override
    public Status run(Console console) throws InputException {
        return write(console, LeaksJson.of(openOne(console, inputs), cleanShutdown));
    }
}
