package dev.memtally.live.local;

import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.model.Metric;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.View;
import dev.memtally.testing.Inputs;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import org.junit.jupiter.api.Test;

class PageSplitTest {
    private static final long DIRTY = 1 << 4;

    @Test
    void aFrameIsClassedByWhoElseMapsIt() throws IOException {
        var app = new LinkedHashMap<Long, List<PageSplit.Region>>();
        app.put(1L, List.of(region(0x1000, 10, 11, 12, 13, 14, 15), region(0x9000, 11)));
        app.put(2L, List.of(region(0x1000, 12, 13, 14)));
        app.put(3L, List.of(region(0x1000, 13)));
        // 10: private and dirty. 11: twice in one process. 12: in two. 13: in all three. 14: outside too. 15: zeros.
        long[] counts = {1, 2, 2, 3, 3, 0};

        String text = new PageSplit(app).memdump(counts, new long[] {DIRTY, 0, 0, 0, 0, 0});

        assertThat(text).startsWith("""
                [ PID=1]
                1000-7000 rw-p private_unevictable=4096 private=8192 shared_app=[4096,4096] shared_other_unevictable=0 shared_other=4096 /lib x
                9000-a000 rw-p private_unevictable=0 private=0 shared_app=[0,0] shared_other_unevictable=0 shared_other=0 /lib x
                """);
        assertThat(Inputs.last(Inputs.read(text)).total(ProcessInfo.ALL, View.OS, Metric.FOOTPRINT))
                .hasValue(4 * 4096);
    }

    @Test
    void mappingsAreReadFromSmaps() {
        List<Mapping> mappings = Mapping.allIn("""
                7f00-bf00 r-xp 00000000 08:01 12    /tmp/a b (deleted)
                KernelPageSize:       16 kB
                Rss:                  16 kB
                ffffffffff600000-ffffffffff601000 --xp 00000000 00:00 0\s
                KernelPageSize:        4 kB
                Rss:                   0 kB
                """);

        assertThat(mappings)
                .containsExactly(
                        new Mapping(0x7f00, 0xbf00, "r-xp", "/tmp/a b (deleted)", 16_384, true),
                        new Mapping(0xffffffffff600000L, 0xffffffffff601000L, "--xp", "", 4096, false));
    }

    private static PageSplit.Region region(long start, long... frames) {
        return new PageSplit.Region(
                new Mapping(start, start + frames.length * 4096L, "rw-p", "/lib x", 4096, true), frames);
    }
}
