package dev.memtally.format;

import dev.memtally.model.Moment;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The time in a file's name, where scripts that poll a device put it. */
public final class FileNameTime {
    // smaps_20270102_132630_114.txt   meminfo_20270102_132630.250_4321.txt
    private static final Pattern STAMP = Pattern.compile(
            "(?<!\\d)((?:19|20)\\d\\d)(\\d\\d)(\\d\\d)[_T-](\\d\\d)(\\d\\d)(\\d\\d)(?:\\.(\\d{3}))?(?!\\d)");

    private FileNameTime() {}

    /** The stamp that {@link #of} reads as that wall-clock moment, to the millisecond. */
    public static String stamp(Moment moment) {
        return DateTimeFormatter.ofPattern("uuuuMMdd_HHmmss.SSS", Locale.ROOT).format(moment.dateTime());
    }

    static Optional<Moment> of(String fileName) {
        Matcher stamp = STAMP.matcher(fileName);
        if (!stamp.find()) {
            return Optional.empty();
        }
        try {
            return Optional.of(Moment.of(LocalDateTime.of(
                    field(stamp, 1),
                    field(stamp, 2),
                    field(stamp, 3),
                    field(stamp, 4),
                    field(stamp, 5),
                    field(stamp, 6),
                    field(stamp, 7) * 1_000_000)));
        } catch (DateTimeException notADate) {
            return Optional.empty();
        }
    }

    private static int field(Matcher stamp, int group) {
        return stamp.group(group) == null ? 0 : Integer.parseInt(stamp.group(group));
    }
}
