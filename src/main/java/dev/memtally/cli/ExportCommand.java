package dev.memtally.cli;

import dev.memtally.format.InputException;
import dev.memtally.model.Capture;
import dev.memtally.report.Exports;
import dev.memtally.report.Scope;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export")
final class ExportCommand extends ReadingCommand {
    enum Format {
        TSV,
        CSV,
        JSON
    }

    @Parameters(arity = "1..*", paramLabel = "INPUT", description = INPUT_HELP)
    List<String> inputs = List.of();

    @Option(names = "--format")
    Format format = Format.TSV;

    @Override
    public Status run(Console console) throws InputException {
        Capture capture = openOne(console, inputs);
        return write(
                console,
                switch (format) {
                    case TSV -> Exports.tsv(capture, Scope.EVERYTHING);
                    case CSV -> Exports.csv(capture, Scope.EVERYTHING);
                    case JSON -> Exports.json(capture, Scope.EVERYTHING);
                });
    }
}
