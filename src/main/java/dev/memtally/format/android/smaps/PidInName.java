package dev.memtally.format.android.smaps;

import java.util.List;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The pid in the name or path of an smaps file, whose text has none. */
public final class PidInName {
    private static final String PID = "([1-9]\\d{0,6})";

    /** A shorter number beside the word is more likely a count, as in smaps_1.txt and smaps_2.txt. */
    private static final String LONG_PID = "([1-9]\\d{2,6})";

    private static final String EXTENSIONS = "(?:\\.[a-z]\\w*){0,3}$";

    private static final List<Pattern> FORMS = Stream.of(
                    // smaps_20270102_132630_114.txt   smaps_20270102_132630.250_114.txt
                    "\\d{8}_\\d{6}(?:\\.\\d+)?_" + PID + EXTENSIONS,
                    // /proc/114/smaps_rollup
                    "proc/" + PID + "/(?:task/\\d+/)?smaps(?:_rollup)?$",
                    // browser-pid114.txt
                    "(?<![a-z])pid[-_=]?" + PID + "(?!\\d)[^/]*$",
                    // smaps_4321.txt
                    "smaps(?:_rollup)?[-_.]" + LONG_PID + EXTENSIONS,
                    // 4321.smaps
                    "(?:^|/)" + LONG_PID + "[-_.]smaps[^/]*$")
            .map(form -> Pattern.compile(form, Pattern.CASE_INSENSITIVE))
            .toList();

    private PidInName() {}

    public static OptionalLong of(String path) {
        for (Pattern form : FORMS) {
            Matcher matcher = form.matcher(path.replace('\\', '/'));
            if (matcher.find()) {
                return OptionalLong.of(Long.parseLong(matcher.group(1)));
            }
        }
        return OptionalLong.empty();
    }
}
