package dev.memtally.live;

import dev.memtally.format.FileNameTime;
import dev.memtally.model.Moment;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Locale;

/** The kinds of polled output, and what their files are called. Those of one poll are given the same moment. */
public enum Dump {
    MEMINFO,
    GPUMEM,
    SMAPS,
    MEMDUMP,
    TRACE;

    /** This machine's time, in UTC, so that it does not jump with the seasons. */
    public static Moment now() {
        return Moment.of(LocalDateTime.ofInstant(Instant.now().truncatedTo(ChronoUnit.MILLIS), ZoneOffset.UTC));
    }

    /** {@code gpumem_20270102_132630.250.txt}. */
    public String fileName(Moment moment) {
        return nameWith(FileNameTime.stamp(moment));
    }

    /** {@code meminfo_20270102_132630.250_4321.txt}. */
    public String fileName(Moment moment, long pid) {
        return nameWith(FileNameTime.stamp(moment) + "_" + pid);
    }

    private String nameWith(String middle) {
        return name().toLowerCase(Locale.ROOT) + "_" + middle + (this == TRACE ? ".pftrace" : ".txt");
    }
}
