package dev.memtally.live;

import java.nio.file.Path;

/** Memtally's folder in the system's usual place for a user's application data. */
public final class DataFolder {
    private DataFolder() {}

    public static Path ofUser() {
        String system = System.getProperty("os.name");
        Path home = Path.of(System.getProperty("user.home"));
        Path data = system.startsWith("Mac")
                ? home.resolve("Library/Application Support")
                : system.startsWith("Windows")
                        ? folderIn("LOCALAPPDATA", home.resolve("AppData/Local"))
                        : folderIn("XDG_DATA_HOME", home.resolve(".local/share"));
        return data.resolve("memtally");
    }

    private static Path folderIn(String variable, Path otherwise) {
        Path named = Path.of(System.getenv().getOrDefault(variable, ""));
        return named.isAbsolute() ? named : otherwise;
    }
}
