package dev.memtally.cli;

/** A command cannot do what was asked. The message tells the user why, in whole sentences. */
final class CommandException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    CommandException(String message) {
        super(message);
    }

    static CommandException cannotWrite(String destination, String cause) {
        return new CommandException("Cannot write " + destination + ": " + cause + ".");
    }
}
