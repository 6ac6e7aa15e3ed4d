package dev.memtally.ui.widgets;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ProseTest {
    @Test
    void aNumberStaysWithItsUnit() {
        assertThat(Prose.of("16.6 MiB in 8 snapshots of 2 Browsers"))
                .isEqualTo("16.6\u00a0MiB in 8 snapshots of 2 Browsers");
    }

    @Test
    void aCommandIsQuotedAndASymbolIsLeftAlone() {
        assertThat(Prose.of("Run `adb logcat -G 16M`.")).isEqualTo("Run “adb logcat -G 16M”.");
        String symbols = "`anonymous namespace'::Grow and `anonymous namespace'::Keep";
        assertThat(Prose.of(symbols)).isEqualTo(symbols);
    }
}
