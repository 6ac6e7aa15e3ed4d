package dev.memtally.ui.settings;

import dev.memtally.report.OutputFile;
import dev.memtally.ui.theme.Theme;
import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A small properties file. A value that is missing or makes no sense gives way to its default, and keys that this
 * release does not know are kept, so that any release opens any other's file.
 */
public final class Settings {
    private static final String FORMAT_VERSION = "1";
    private static final int MAX_RECENT = 10;

    private final Path file;
    private final Properties values = new Properties();

    public Settings(Path file) {
        this.file = file;
        try (Reader text = Files.newBufferedReader(file)) {
            values.load(text);
        } catch (IOException | IllegalArgumentException missingOrDamaged) {
            values.clear();
        }
        values.putIfAbsent("version", FORMAT_VERSION);
    }

    /** In the platform's folder for settings, unless the system property {@code memtally.settings} names a file. */
    public static Settings ofUser() {
        String chosen = System.getProperty("memtally.settings");
        return new Settings(
                chosen != null
                        ? Path.of(chosen)
                        : userFolder().resolve("memtally").resolve("window.properties"));
    }

    public void save() throws IOException {
        var text = new StringWriter();
        values.store(text, "Memtally's window");
        Files.createDirectories(file.toAbsolutePath().getParent());
        OutputFile.write(out -> out.write(text.toString().replace("\r\n", "\n")), file);
    }

    public Theme theme() {
        return Theme.DARK.name().equals(values.getProperty("theme")) ? Theme.DARK : Theme.LIGHT;
    }

    public void setTheme(Theme theme) {
        values.setProperty("theme", theme.name());
    }

    /** A size or a share, which is always above zero. */
    public double number(String key, double fallback) {
        try {
            double value = Double.parseDouble(values.getProperty(key, ""));
            return Double.isFinite(value) && value > 0 ? value : fallback;
        } catch (NumberFormatException missingOrDamaged) {
            return fallback;
        }
    }

    public void setNumber(String key, double value) {
        values.setProperty(key, Double.toString(value));
    }

    public Optional<String> text(String key) {
        return Optional.ofNullable(values.getProperty(key));
    }

    public void setText(String key, String value) {
        values.setProperty(key, value);
    }

    public boolean flag(String key) {
        return Boolean.parseBoolean(values.getProperty(key));
    }

    public void setFlag(String key, boolean value) {
        values.setProperty(key, Boolean.toString(value));
    }

    /** Files and folders, the latest first. They may be gone by now. */
    public List<File> recent() {
        return IntStream.range(0, MAX_RECENT)
                .mapToObj(index -> values.getProperty("recent." + index))
                .filter(Objects::nonNull)
                .map(File::new)
                .toList();
    }

    public void addRecent(Path opened) {
        List<File> latestFirst = Stream.concat(
                        Stream.of(opened.toAbsolutePath().normalize().toFile()), recent().stream())
                .distinct()
                .limit(MAX_RECENT)
                .toList();
        clearRecent();
        for (int index = 0; index < latestFirst.size(); index++) {
            values.setProperty("recent." + index, latestFirst.get(index).getPath());
        }
    }

    public void clearRecent() {
        values.keySet().removeIf(key -> key.toString().startsWith("recent."));
    }

    private static Path userFolder() {
        String home = System.getProperty("user.home");
        if (System.getProperty("os.name").startsWith("Mac")) {
            return Path.of(home, "Library", "Application Support");
        }
        return Stream.of("XDG_CONFIG_HOME", "APPDATA")
                .map(System::getenv)
                .filter(folder -> folder != null && !folder.isEmpty())
                .map(Path::of)
                .findFirst()
                .orElse(Path.of(home, ".config"));
    }
}
