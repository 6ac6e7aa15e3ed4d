package dev.memtally.ui.settings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.ui.theme.Theme;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingsTest {
    @TempDir
    private Path folder;

    @Test
    void whatIsSavedComesBackWithAFormatVersion() throws IOException {
        Path file = folder.resolve("new").resolve("window.properties");
        var settings = new Settings(file);
        settings.setTheme(Theme.DARK);
        settings.setNumber("width", 1500);
        List.of("a b.json", "c.log", "a b.json").forEach(name -> settings.addRecent(folder.resolve(name)));
        settings.save();

        var later = new Settings(file);

        assertThat(later.theme()).isEqualTo(Theme.DARK);
        assertThat(later.number("width", 1)).isEqualTo(1500);
        assertThat(later.recent()).extracting(File::getName).containsExactly("a b.json", "c.log");
        assertThat(file).content().contains("version=1");
    }

    @Test
    void nonsenseGivesWayToDefaultsAndUnknownKeysAreKept() throws IOException {
        Path file = Files.writeString(folder.resolve("window.properties"), "width=NaN\ntheme=pink\nlater=kept\n");

        var settings = new Settings(file);
        settings.save();

        assertThat(settings.number("width", 1440)).isEqualTo(1440);
        assertThat(settings.theme()).isEqualTo(Theme.LIGHT);
        assertThat(file).content().contains("later=kept");
    }
}
