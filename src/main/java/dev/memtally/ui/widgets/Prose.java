package dev.memtally.ui.widgets;

import java.util.regex.Pattern;

/** Sets the core's sentences, which are written for a terminal, for the window. What is copied stays as it was. */
public final class Prose {
    // holds 16.6 MiB
    private static final Pattern SPACE_BEFORE_UNIT = Pattern.compile("(?<=\\d) (?=(?:[KMGTPE]iB|B|s)\\b)");
    // use `adb logcat -G 16M`; but not the symbol `anonymous namespace'::Grow
    private static final Pattern COMMAND = Pattern.compile("`([^`']+)`");

    private Prose() {}

    /** No line ends between a number and its unit, and a command is in quotation marks. */
    public static String of(String sentences) {
        return COMMAND.matcher(SPACE_BEFORE_UNIT.matcher(sentences).replaceAll("\u00a0"))
                .replaceAll("“$1”");
    }
}
