package dev.memtally.live.local;

import com.carrotsearch.hppc.LongArrayList;
import java.io.IOException;
import java.nio.LongBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Asks the kernel which frames of RAM are behind mappings, and who else maps them. It tells only root. */
final class Pagemaps {
    private static final long FRAME_BITS = (1L << 55) - 1;

    /** Each takes 8 bytes to read. Only the shadow memory of a sanitizer comes near. */
    private static final long MAX_PAGES_OF_A_MAPPING = 1L << 28;

    private Pagemaps() {}

    /**
     * The split as memdump prints it, from the smaps text of each pid.
     *
     * @throws IOException if the kernel withholds the figures, or a process ends meanwhile
     */
    static String memdump(Map<Long, String> smapsByPid) throws IOException {
        try (var counts = new PageTable(Path.of("/proc/kpagecount"));
                var flags = new PageTable(Path.of("/proc/kpageflags"))) {
            var app = new LinkedHashMap<Long, List<PageSplit.Region>>();
            for (Map.Entry<Long, String> process : smapsByPid.entrySet()) {
                app.put(process.getKey(), regionsOf(process.getKey(), Mapping.allIn(process.getValue())));
            }
            var split = new PageSplit(app);
            return split.memdump(counts.readEach(split.frames()), flags.readEach(split.frames()));
        }
    }

    private static List<PageSplit.Region> regionsOf(long pid, List<Mapping> mappings) throws IOException {
        var regions = new ArrayList<PageSplit.Region>();
        try (var pagemap = new PageTable(LocalProcess.file(pid, "pagemap"))) {
            for (Mapping mapping : mappings) {
                // A renderer reserves terabytes that it never touches.
                regions.add(
                        new PageSplit.Region(mapping, mapping.isResident() ? framesOf(mapping, pagemap) : new long[0]));
            }
        }
        return regions;
    }

    private static long[] framesOf(Mapping mapping, PageTable pagemap) throws IOException {
        if (mapping.pageCount() > MAX_PAGES_OF_A_MAPPING) {
            throw new IOException("a mapping is too large to go through page by page");
        }
        var frames = new LongArrayList();
        for (long done = 0; done < mapping.pageCount(); done += PageTable.MAX_ENTRIES) {
            int count = (int) Math.min(PageTable.MAX_ENTRIES, mapping.pageCount() - done);
            for (LongBuffer entries = pagemap.read(mapping.firstPage() + done, count); entries.hasRemaining(); ) {
                long entry = entries.get();
                boolean isPresent = entry < 0;
                if (isPresent && (entry & FRAME_BITS) == 0) {
                    throw new IOException("the kernel hides frame numbers");
                } else if (isPresent) {
                    frames.add(entry & FRAME_BITS);
                }
            }
        }
        return frames.toArray();
    }
}
