package dev.memtally.cli;

import dev.memtally.format.InputException;

/** A picocli command, whose options are filled in before it is run. */
interface Subcommand {
    /** Ends with a {@link CommandException} if it cannot do what was asked. */
    Status run(Console console) throws InputException;
}
