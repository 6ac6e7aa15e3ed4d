package dev.memtally.format;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.model.Capture;
import dev.memtally.testing.Figures;
import dev.memtally.testing.Inputs;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What holds for every format. A new sample or fixture is checked by being there. */
class EverySampleTest {
    static List<Path> files() throws IOException {
        return Inputs.allFiles();
    }

    static List<Path> textFiles() throws IOException {
        var text = new ArrayList<Path>();
        for (Path file : files()) {
            byte[] content = Inputs.unwrapped(file);
            if (Arrays.equals(new String(content, UTF_8).getBytes(UTF_8), content)) {
                text.add(file);
            }
        }
        return text;
    }

    @ParameterizedTest
    @MethodSource("files")
    void childrenFitInTheirParentsAndSiblingsHaveDifferentNames(Path file) throws IOException {
        assertThat(Figures.brokenInvariants(Opener.read(file), true)).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("files")
    void aNamelessStreamGivesTheSameFigures(Path file) throws IOException {
        Capture piped = Opener.read(Source.of("-", new ByteArrayInputStream(Files.readAllBytes(file))));

        assertThat(Figures.of(piped, false)).isEqualTo(Figures.of(Opener.read(file), false));
    }

    @ParameterizedTest
    @MethodSource("textFiles")
    void whatPowerShellSavesGivesTheSameFigures(Path file) throws IOException {
        String text = new String(Inputs.unwrapped(file), UTF_8);
        String saved = "\uFEFF" + text.replace("\r", "").replace("\n", "\r\n");

        assertThat(Figures.of(Inputs.read(saved.getBytes(UTF_16LE)), true))
                .isEqualTo(Figures.of(Inputs.read(text), true));
    }

    @ParameterizedTest
    @MethodSource("textFiles")
    void aPromptAndBlankLinesAboveGiveTheSameFigures(Path file) throws IOException {
        String text = new String(Inputs.unwrapped(file), UTF_8);

        assertThat(Figures.of(Inputs.read("\n$ ./capture.sh | tee out\n\n" + text), true))
                .isEqualTo(Figures.of(Inputs.read(text), true));
    }
}
