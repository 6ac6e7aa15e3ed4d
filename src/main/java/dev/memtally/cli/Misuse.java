package dev.memtally.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Words for a command line that picocli cannot parse. */
final class Misuse {
    private Misuse() {}

    static List<String> explain(ParameterException misuse) {
        var lines = new ArrayList<String>();
        String guess = misuse instanceof UnmatchedArgumentException unmatched ? guessAt(unmatched) : "";
        lines.add("memtally: " + String.valueOf(misuse.getMessage()).replaceFirst("\\.?$", ".") + guess);
        lines.add("Try '" + misuse.getCommandLine().getCommandName() + " --help'.");
        return lines;
    }

    /** Empty if nothing is like it. */
    static String guessAt(UnmatchedArgumentException unmatched) {
        return unmatched.getSuggestions().stream()
                .findFirst()
                .map(best -> " Did you mean '" + best + "'?")
                .orElse("");
    }
}
