package dev.memtally.format.android.text;

import dev.memtally.model.Tree;
import org.jspecify.annotations.Nullable;

/** How a line of smaps or memdump starts: {@code 7f00a000-7f00e000 rw-p}. Addresses are unsigned. */
public record AddressRange(long start, long end, String permissions) {
    public static @Nullable AddressRange read(Words words) {
        long start = words.hex();
        long end = start != Tree.ABSENT && words.skip("-") ? words.hex() : Tree.ABSENT;
        String permissions = end != Tree.ABSENT ? words.next() : "";
        boolean isSound = permissions.length() == 4
                && "r-".indexOf(permissions.charAt(0)) >= 0
                && "w-".indexOf(permissions.charAt(1)) >= 0
                && "x-".indexOf(permissions.charAt(2)) >= 0;
        return isSound ? new AddressRange(start, end, permissions) : null;
    }

    /** Whether a line starts as a mapping's does, though it may be cut short or damaged further on. */
    public static boolean mayStart(String line) {
        return new Words(line).next().matches("\\p{XDigit}{4,}-\\p{XDigit}*|\\d\\p{XDigit}*");
    }

    public boolean isExecutable() {
        return permissions.charAt(2) == 'x';
    }
}
