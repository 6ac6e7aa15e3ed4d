package dev.memtally.live.local;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** As much of an entry in smaps as it takes to find its pages. Addresses are unsigned. */
record Mapping(long start, long end, String permissions, String name, long pageBytes, boolean isResident) {
    // 7f1c2a000000-7f1c2a021000 rw-p 00000000 08:01 1234      /usr/lib/libc.so.6
    private static final Pattern TITLE =
            Pattern.compile("(\\p{XDigit}+)-(\\p{XDigit}+) (\\S{4}) \\S+ \\S+ \\d+ *(.*)", Pattern.DOTALL);

    static List<Mapping> allIn(String smaps) {
        var mappings = new ArrayList<Mapping>();
        Matcher title = null;
        long pageBytes = 0;
        for (String line : smaps.split("\n", 0)) {
            if (line.startsWith("KernelPageSize:")) {
                pageBytes = bytesIn(line);
            } else if (line.startsWith("Rss:") && title != null && title.matches()) {
                mappings.add(new Mapping(
                        Long.parseUnsignedLong(title.group(1), 16),
                        Long.parseUnsignedLong(title.group(2), 16),
                        title.group(3),
                        title.group(4),
                        pageBytes,
                        bytesIn(line) > 0));
            } else if (!line.isEmpty() && !Character.isUpperCase(line.charAt(0))) {
                title = TITLE.matcher(line);
            }
        }
        return mappings;
    }

    long firstPage() {
        return Long.divideUnsigned(start, pageBytes);
    }

    long pageCount() {
        return (end - start) / pageBytes;
    }

    // Rss:                 132 kB
    private static long bytesIn(String line) {
        return Long.parseLong(line.substring(line.indexOf(':') + 1, line.lastIndexOf(' '))
                        .strip())
                * 1024;
    }
}
