package dev.memtally.cli;

import dev.memtally.format.InputException;
import picocli.CommandLine.Option;

/** A picocli command, whose options are filled in before it is run. {@link Commands} gives it its name. */
abstract class Subcommand {
    /** Options with an order come last in the help, after the command's own. */
    static final int SHARED_OPTION = 100;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            order = SHARED_OPTION + 1,
            description = "Show this help.")
    boolean help;

    /** Ends with a {@link CommandException} if it cannot do what was asked. */
    abstract Status run(Console console) throws InputException;
}
