package dev.memtally.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.memtally.format.InputException;
import dev.memtally.report.Content;
import dev.memtally.report.OutputFile;
import dev.memtally.report.Printable;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/**
 * The three standard streams, as one value so that tests can run commands in-process.
 *
 * @param isTerminal whether a person is watching, who may be shown progress
 */
record Console(InputStream in, OutputStream out, PrintStream err, boolean isTerminal) {

    /** {@code System.out} would hide a full disk, and both it and {@code System.err} follow the locale's charset. */
    static Console system() {
        return new Console(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8),
                Boolean.getBoolean("memtally.terminal"));
    }

    /** Writes a result to standard output. */
    void print(Content content) {
        try {
            OutputFile.write(content, out);
        } catch (IOException failure) {
            failUnlessPipeClosed("to standard output", failure);
        }
    }

    /** A reader that closes a pipe has all it wants, as with {@code | head}. Java tells that by the message alone. */
    static void failUnlessPipeClosed(String destination, IOException failure) {
        String cause = InputException.causeOf(failure);
        if (!cause.contains("pipe")) {
            throw CommandException.cannotWrite(destination, cause);
        }
    }

    /** Writes one line to standard error. */
    void tell(String message) {
        err.println(Printable.line(message));
    }

    void tellError(String message) {
        tell("memtally: " + message);
    }
}
