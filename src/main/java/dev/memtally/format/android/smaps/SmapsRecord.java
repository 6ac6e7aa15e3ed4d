package dev.memtally.format.android.smaps;

import dev.memtally.format.android.text.AddressRange;
import dev.memtally.format.android.text.Words;
import dev.memtally.model.Metric;
import dev.memtally.model.Tree;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One mapping of an smaps file.
 *
 * <pre>
 * 7f00a000-7f00e000 rw-p 00000000 00:00 0          [anon:scudo:primary]
 * Rss:                  12 kB
 * VmFlags: rd wr mr mw me
 * </pre>
 */
final class SmapsRecord {
    static final List<Metric> METRICS = List.of(
            Metric.VIRTUAL_SIZE,
            Metric.RESIDENT,
            Metric.PSS,
            Metric.SHARED_CLEAN,
            Metric.SHARED_DIRTY,
            Metric.PRIVATE_CLEAN,
            Metric.PRIVATE_DIRTY,
            Metric.SWAP,
            Metric.SWAP_PSS);

    private static final String[] KEYS = {
        "Size:",
        "Rss:",
        "Pss:",
        "Shared_Clean:",
        "Shared_Dirty:",
        "Private_Clean:",
        "Private_Dirty:",
        "Swap:",
        "SwapPss:"
    };

    final AddressRange range;
    final String name;
    final long[] bytes = new long[KEYS.length];
    private int figureCount;
    private int lineCount;

    private SmapsRecord(AddressRange range, String name) {
        this.range = range;
        this.name = name;
        Arrays.fill(bytes, Tree.ABSENT);
    }

    /** The record that a line opens, if it is a mapping line. */
    static @Nullable SmapsRecord startedBy(String line) {
        var words = new Words(line);
        AddressRange range = AddressRange.read(words);
        boolean hasOffsetDeviceAndInode =
                range != null && words.skipHex(2) && words.skip(":") && words.skipHex(1) && words.hasDigitNext();
        if (range == null || !hasOffsetDeviceAndInode) {
            return null;
        }
        words.next();
        return new SmapsRecord(range, words.rest());
    }

    /** The length of the key that starts a line, with its colon; 0 if there is none. */
    static int keyLength(String line) {
        for (int at = 0; at < line.length(); at++) {
            char c = line.charAt(at);
            if (c == ':') {
                return at + 1;
            }
            if (c < 'A') {
                break;
            }
        }
        return 0;
    }

    /** Returns false if the line's figure is unreadable, or is one that the record has already. */
    boolean addField(String line, int keyLength, boolean isWhole) {
        lineCount++;
        for (int index = 0; index < KEYS.length; index++) {
            if (KEYS[index].length() == keyLength && line.regionMatches(true, 0, KEYS[index], 0, keyLength)) {
                var words = new Words(line, isWhole);
                words.skip(KEYS[index]);
                return set(index, words.kibibytes());
            }
        }
        return true;
    }

    boolean isRollup() {
        return name.equals("[rollup]");
    }

    /** Every kernel prints Swap, and only after the resident figures. */
    boolean reachesSwap() {
        return bytes[METRICS.indexOf(Metric.SWAP)] != Tree.ABSENT;
    }

    int figureCount() {
        return figureCount;
    }

    /** Of its fields, used or not. */
    int lineCount() {
        return lineCount;
    }

    private boolean set(int index, long value) {
        if (value == Tree.ABSENT || bytes[index] != Tree.ABSENT) {
            return false;
        }
        bytes[index] = value;
        figureCount++;
        return true;
    }
}
