package dev.memtally.cli;

import java.io.File;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Runs the commands on each sample and throws the output away. The build runs it to make a class-data archive, with
 * which the commands start sooner.
 */
public final class Rehearsal {
    private static final List<List<String>> COMMANDS = List.of(
            List.of("report"),
            List.of("report", "--format", "json"),
            List.of("report", "--format", "html"),
            List.of("tree"),
            List.of("leaks"),
            List.of("diff"),
            List.of("check", "--min-attribution", "80", "--no-leaks"),
            List.of("search", "heap"),
            List.of("sharing"),
            List.of("export", "--snapshot", "last"));

    private Rehearsal() {}

    /** The one argument is the folder of samples. */
    public static void main(String[] args) {
        OutputStream nowhere = OutputStream.nullOutputStream();
        var console = new Console(
                InputStream.nullInputStream(),
                nowhere,
                new PrintStream(nowhere, false, StandardCharsets.UTF_8),
                /* isTerminal= */ false);
        for (File sample : Objects.requireNonNull(new File(args[0]).listFiles())) {
            for (List<String> command : COMMANDS) {
                var words = new ArrayList<>(command);
                words.add(sample.getPath());
                Main.run(console, words);
            }
        }
    }
}
