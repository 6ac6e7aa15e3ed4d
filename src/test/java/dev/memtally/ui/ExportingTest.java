package dev.memtally.ui;

import static dev.memtally.testing.Inputs.SAMPLES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.model.View;
import java.io.IOException;
import java.nio.file.Path;
import javafx.scene.control.MenuButton;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class ExportingTest extends WindowTest {
    @Test
    void theTreeSavesAsFoldedStacks() {
        open(SAMPLES.resolve("cobalt-4k.json"));

        assertThat(export("This tree")).content().containsPattern("(?m)^cobalt;media;video_buffers \\d+$");
    }

    @Test
    void figuresThatOverlapAreNotFolded() {
        open(SAMPLES.resolve("memreport.csv"));
        act(() -> state().select(at -> at.withView(View.CATEGORIES, false)));

        assertThat(export("This tree")).doesNotExist();
        assertThat(workspace.notices().current().get().orElseThrow().text()).contains("add up");
    }

    @Test
    void theComparisonSavesAsAPage() {
        open(SAMPLES.resolve("smaps-series"));

        // Five steps of 3 MiB.
        assertThat(export("Comparison")).content().contains("+15.0 MiB");
    }

    @Test
    void withNothingToCompareWithTheWindowAsksForAnotherFile() {
        open(SAMPLES.resolve("cobalt-4k.json"));

        assertThat(export("Comparison")).doesNotExist();
        assertThat(textsIn(".compare-pane")).contains("Choose another file");
    }

    @Test
    void thePictureIsOfTheWholeWindow() throws IOException {
        open(SAMPLES.resolve("cobalt-4k.json"));

        assertThat(ImageIO.read(export("Picture").toFile()).getWidth()).isEqualTo(1280);
    }

    private Path export(String what) {
        Path file = folder.resolve("exported");
        picks.add(file);
        MenuButton menu = lookup("#toolbar").lookup("Export").query();
        act(() -> menu.getItems().stream()
                .filter(item -> String.valueOf(item.getText()).startsWith(what))
                .findFirst()
                .orElseThrow()
                .fire());
        return file;
    }
}
