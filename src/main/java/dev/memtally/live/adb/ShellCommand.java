package dev.memtally.live.adb;

import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A line for the device's shell. {@code adb shell} quotes nothing: a {@code ;} in a value would run a command. */
public record ShellCommand(String text) {
    private static final Pattern PLAIN = Pattern.compile("[\\w.,:/=-]+");

    static ShellCommand of(String... words) {
        return new ShellCommand(Stream.of(words).map(ShellCommand::quoted).collect(Collectors.joining(" ")));
    }

    private static String quoted(String word) {
        return PLAIN.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
