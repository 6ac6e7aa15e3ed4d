package dev.memtally.ui.welcome;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A capture that comes with the app. */
record Sample(Path file, String description) {
    // | `cobalt-4k.json` | Cobalt playing 4K video. |
    private static final Pattern TABLE_ROW = Pattern.compile("\\|\\s*\\[?`?([\\w.-]+)/?`?[^|]*\\|(.*)\\|\\s*");

    /** Those that the folder's README lists, in its order; none if it cannot be read. */
    static List<Sample> listedIn(Path folder) {
        var samples = new ArrayList<Sample>();
        try {
            for (String line : Files.readAllLines(folder.resolve("README.md"))) {
                Matcher row = TABLE_ROW.matcher(line);
                if (row.matches() && Files.exists(folder.resolve(row.group(1)))) {
                    String description = row.group(2).replace("`", "").strip().replaceAll("\\s*\\|\\s*", " · ");
                    samples.add(new Sample(folder.resolve(row.group(1)), description));
                }
            }
        } catch (IOException noSamples) {
            return List.of();
        }
        return samples;
    }
}
