package dev.memtally.live.local;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/**
 * Chromium's memdump, for an app of several processes. A frame of RAM that is mapped no more often in the whole system
 * than in the app is private if one process maps it, and shared in the app if several do. Any other is shared outside.
 */
final class PageSplit {
    /** Dirty, anonymous, unevictable and locked, in kpageflags. */
    private static final long UNEVICTABLE = 1L << 4 | 1L << 12 | 1L << 18 | 1L << 33;

    /** A mapping, and the frames behind its resident pages. */
    static final class Region {
        private final Mapping mapping;
        private final long[] frames;

        Region(Mapping mapping, long[] frames) {
            this.mapping = mapping;
            this.frames = frames;
        }
    }

    private final Map<Long, List<Region>> app;
    private final long[] frames;
    private final int[] timesMapped;
    private final int[] holders;

    PageSplit(Map<Long, List<Region>> app) {
        this.app = app;
        frames = withoutRepeats(app.values().stream()
                .flatMapToLong(PageSplit::framesOf)
                .sorted()
                .toArray());
        timesMapped = new int[frames.length];
        holders = new int[frames.length];
        for (List<Region> process : app.values()) {
            var held = new BitSet();
            framesOf(process).mapToInt(this::indexOf).forEach(frame -> {
                timesMapped[frame]++;
                held.set(frame);
            });
            held.stream().forEach(frame -> holders[frame]++);
        }
    }

    /** Each frame of the app once, in rising order. */
    long[] frames() {
        return frames;
    }

    /** Takes the kernel's map count and flags for each of {@link #frames}. */
    String memdump(long[] counts, long[] flags) {
        var text = new StringBuilder();
        app.forEach((pid, regions) -> {
            text.append("[ PID=").append(pid).append("]\n");
            var seen = new BitSet();
            for (Region region : regions) {
                var line = new Line(region.mapping, app.size());
                for (long number : region.frames) {
                    int frame = indexOf(number);
                    // Only the kernel's page of zeros has no count, and RSS leaves that out too.
                    if (!seen.get(frame) && counts[frame] > 0) {
                        line.add(holdersIfAppsOwn(frame, counts[frame]), (flags[frame] & UNEVICTABLE) != 0);
                    }
                    seen.set(frame);
                }
                text.append(line);
            }
        });
        return text.toString();
    }

    /** 0 for a frame that is shared outside. The processes run on meanwhile, so a count may have fallen. */
    private int holdersIfAppsOwn(int frame, long count) {
        return count <= timesMapped[frame] ? holders[frame] : 0;
    }

    private int indexOf(long frame) {
        return Arrays.binarySearch(frames, frame);
    }

    private static LongStream framesOf(List<Region> process) {
        return process.stream().flatMapToLong(region -> Arrays.stream(region.frames));
    }

    /** {@link LongStream#distinct} would box every frame. */
    private static long[] withoutRepeats(long[] sorted) {
        int kept = 0;
        for (long frame : sorted) {
            if (kept == 0 || sorted[kept - 1] != frame) {
                sorted[kept++] = frame;
            }
        }
        return Arrays.copyOf(sorted, kept);
    }

    /** One mapping's bytes by the number of the app's processes that hold them; 0 stands for shared outside. */
    private static final class Line {
        private final Mapping mapping;
        private final long[] bytes;
        private final long[] unevictableBytes;

        Line(Mapping mapping, int processes) {
            this.mapping = mapping;
            bytes = new long[processes + 1];
            unevictableBytes = new long[processes + 1];
        }

        void add(int holders, boolean isUnevictable) {
            bytes[holders] += mapping.pageBytes();
            unevictableBytes[holders] += isUnevictable ? mapping.pageBytes() : 0;
        }

        @Override
        public String toString() {
            String sharedInApp =
                    Arrays.stream(bytes).skip(2).mapToObj(Long::toString).collect(Collectors.joining(","));
            return Long.toHexString(mapping.start()) + "-" + Long.toHexString(mapping.end()) + " "
                    + mapping.permissions()
                    + " private_unevictable=" + unevictableBytes[1] + " private=" + bytes[1]
                    + " shared_app=[" + sharedInApp + "]"
                    + " shared_other_unevictable=" + unevictableBytes[0] + " shared_other=" + bytes[0]
                    + " " + mapping.name() + "\n";
        }
    }
}
