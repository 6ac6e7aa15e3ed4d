package dev.memtally.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordDeviceTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            adb                                  | cannot be run. Choose the adb
            devtools                             | cannot be run. Choose the adb
            adb --package com.example/.Main      | is not a package name
            adb --socket chrome_devtools_remote  | --socket is for 'record devtools'
            devtools --package com.example.game  | --package is for 'record adb'
            devtools --port 9222 --socket chrome | not both
            """)
    void saysWhatIsWrongAndMakesNoFolder(String arguments, String sentence) {
        Stream<Object> rest = Stream.of("--adb", folder.resolve("missing"), "-o", folder.resolve("recording"));

        Run run = Run.of(Stream.concat(Stream.of(("record " + arguments).split(" ")), rest)
                .toArray());

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(sentence);
        assertThat(folder).isEmptyDirectory();
    }
}
