package dev.memtally.format.unsupported;

import static dev.memtally.testing.Inputs.read;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.memtally.format.Head;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HexFormat;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UnsupportedFormatTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"snapshot":{"meta":{"node_fields":["type"]}},"nodes":[ | .heapsnapshot   | DevTools
            {"head":{"callFrame":{},"selfSize":0},"samples":[]}     | .heapprofile    | DevTools
            JAVA PROFILE 1.0.3                                      | .hprof          | dumpsys meminfo
            {"attributions":[[1,2,                                  | memory_monitor2 | memory_monitor_1
            {"ComponentDigest":{}}                                  | memory_monitor2 | memory_monitor_1
            {"ProcessDigest":{}}                                    | ProcessDigest   | --debug-json
            [{"id":"k/free","type":"kernel","parent":"k"}]          | memgraph        | --debug-json
            K,2147483648,1610612736,52428800,4096                   | 2019            | --debug-json
            """)
    void aFileIsRefusedByNameWithWhatToDoInstead(String text, String name, String instead) {
        assertThatThrownBy(() -> read(text)).hasMessageContainingAll("input: this is", name, instead);
    }

    @ParameterizedTest
    @CsvSource({"fd377a585a000004,xz", "28b52ffd0458,zstd", "425a6839314159265359,bzip2", "377abcaf271c0004,7z"})
    void aPackedFileMustBeUnpackedFirst(String hex, String name) {
        assertThatThrownBy(() -> read(HexFormat.of().parseHex(hex))).hasMessageContainingAll(name, "unpack it first");
    }

    @Test
    void aTarArchiveMustBeUnpackedFirst() throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var tar = new TarArchiveOutputStream(bytes)) {
            tar.putArchiveEntry(new TarArchiveEntry("dumps/"));
            tar.closeArchiveEntry();
        }

        assertThatThrownBy(() -> read(bytes.toByteArray())).hasMessageContainingAll("tar archive", "unpack it first");
    }

    @ParameterizedTest
    @ValueSource(strings = {"[{\"ph\":\"v\",\"id\":\"0x1\"}]", "{\"snapshot\":1}", "K,Name,Size", ""})
    void whatOnlyLooksAlikeIsLeftToOtherFormats(String text) {
        assertThat(new UnsupportedFormat().recognises(new Head(text.getBytes(UTF_8))))
                .isFalse();
    }
}
