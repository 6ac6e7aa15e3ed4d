package dev.memtally.cli;

import dev.memtally.format.InputException;
import dev.memtally.report.Faults;
import dev.memtally.ui.Window;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.ParameterException;

/** Runs a command or opens the window, and turns whatever goes wrong into a sentence and an exit status. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Console console = Console.system();
        // A helper thread that runs out of heap between two tasks has nobody to hand its failure to.
        Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> console.tellError(Faults.explain(fault)));
        System.exit(run(console, List.of(args)).code);
    }

    static Status run(Console console, List<String> args) {
        try {
            return dispatch(console, args);
        } catch (ParameterException misuse) {
            Misuse.explain(misuse).forEach(console::tell);
        } catch (InputException | CommandException failure) {
            console.tellError(String.valueOf(failure.getMessage()));
        } catch (InvalidPathException badName) {
            console.tellError(badName.getInput() + ": this system cannot have a file of that name.");
        } catch (RuntimeException | Error fault) {
            console.tellError(Faults.explain(fault));
        }
        return Status.ERROR;
    }

    private static Status dispatch(Console console, List<String> args) throws InputException {
        Optional<Subcommand> command = args.stream().findFirst().flatMap(Commands::named);
        if (command.isPresent()) {
            return Commands.run(args.get(0), command.get(), args.subList(1, args.size()), console);
        }
        if (args.stream().allMatch(arg -> arg.equals("-") || new File(arg).exists())) {
            return openWindow(args);
        }
        return Commands.runWithoutCommand(args, console);
    }

    private static Status openWindow(List<String> inputs) {
        try {
            Window.open(inputs);
            return Status.DONE;
        } catch (Window.NoDisplayException noDisplay) {
            throw new CommandException(noDisplay.getMessage() + " The commands need none: try 'memtally report "
                    + (inputs.isEmpty() ? "FILE" : String.join(" ", inputs)) + "' or 'memtally --help'.");
        }
    }
}
