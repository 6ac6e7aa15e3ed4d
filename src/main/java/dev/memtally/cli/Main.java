package dev.memtally.cli;

import dev.memtally.format.InputException;
import java.util.Arrays;
import picocli.CommandLine;

/** Runs a command, and turns whatever goes wrong into a sentence and an exit status. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(run(Console.system(), args).code);
    }

    static Status run(Console console, String... args) {
        try {
            Subcommand command = switch (args.length == 0 ? "" : args[0]) {
                case "report" -> new ReportCommand();
                case "export" -> new ExportCommand();
                case "leaks" -> new LeaksCommand();
                default -> throw new CommandException("Give a command: report, export or leaks.");
            };
            new CommandLine(command)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .parseArgs(Arrays.copyOfRange(args, 1, args.length));
            return command.run(console);
        } catch (InputException | CommandException | CommandLine.ParameterException failure) {
            console.tell("memtally: " + failure.getMessage());
            return Status.ERROR;
        }
    }
}
