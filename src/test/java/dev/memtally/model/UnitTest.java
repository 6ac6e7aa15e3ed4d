package dev.memtally.model;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnitTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0 | 0 B",
                "1023 | 1,023 B",
                "1024 | 1.0 KiB",
                "1536 | 1.5 KiB",
                "1048575 | 1.0 MiB",
                "33554432 | 32.0 MiB",
                "-5242880 | -5.0 MiB",
                "5368709120 | 5.0 GiB",
                "9223372036854775807 | 8.0 EiB"
            })
    void bytesAreShownInBinaryUnits(long bytes, String text) {
        assertThat(Unit.BYTES.format(bytes)).isEqualTo(text);
    }

    @Test
    void absentIsADashAndNotZero() {
        assertThat(Unit.BYTES.format(Tree.ABSENT)).isEqualTo("–");
        assertThat(Unit.percent(Double.NaN)).isEqualTo("–");
    }

    @Test
    void exactFiguresAreGroupedInThousands() {
        assertThat(Unit.BYTES.formatExact(33_554_432)).isEqualTo("33,554,432 B");
        assertThat(Unit.COUNT.formatExact(-123_456)).isEqualTo("-123,456");
    }
}
