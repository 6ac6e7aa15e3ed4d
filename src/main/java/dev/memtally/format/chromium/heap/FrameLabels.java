package dev.memtally.format.chromium.heap;

import java.util.HexFormat;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Shows a frame that has no symbol as its module and offset, which a symboliser takes and the next run repeats. */
public final class FrameLabels {
    private static final String ADDRESS = "pc:";
    private static final String OFFSET = "+0x";
    private static final int MAX_HEX_DIGITS = 16;
    private static final int MAX_MODULE_CHARS = 48;

    private final NavigableMap<Long, Module> modulesByStart = new TreeMap<>(Long::compareUnsigned);

    /** Takes a process's regions in address order. Those of one file in a row are one module, loaded at the first. */
    public void addRegion(long start, long end, String path) {
        if (path.isEmpty() || path.startsWith("[")) {
            return;
        }
        Map.Entry<Long, Module> last = modulesByStart.lastEntry();
        boolean continues = last != null && last.getValue().path().equals(path);
        modulesByStart.put(last != null && continues ? last.getKey() : start, new Module(path, end));
    }

    // pc:7f12a4   /usr/lib/libc.so.6+0x2724a
    String of(String frame) {
        if (frame.startsWith(ADDRESS) && isHex(frame, ADDRESS.length())) {
            return locate(HexFormat.fromHexDigitsToLong(frame, ADDRESS.length(), frame.length()), frame);
        }
        int offsetAt = frame.lastIndexOf(OFFSET);
        return offsetAt > 0 && isHex(frame, offsetAt + OFFSET.length())
                ? shorten(frame.substring(0, offsetAt)) + frame.substring(offsetAt)
                : frame;
    }

    private String locate(long address, String otherwise) {
        Map.Entry<Long, Module> module = modulesByStart.floorEntry(address);
        return module != null && Long.compareUnsigned(address, module.getValue().end()) < 0
                ? shorten(module.getValue().path()) + OFFSET + Long.toHexString(address - module.getKey())
                : otherwise;
    }

    /** A child process of Chromium gives a piece of its command line as the name of its main module. */
    private static String shorten(String module) {
        if (module.contains(" --")) {
            return "[executable]";
        }
        String file = module.substring(Math.max(module.lastIndexOf('/'), module.lastIndexOf('\\')) + 1);
        return file.length() > MAX_MODULE_CHARS ? file.substring(0, MAX_MODULE_CHARS - 1) + "…" : file;
    }

    private static boolean isHex(String text, int start) {
        for (int at = start; at < text.length(); at++) {
            if (!HexFormat.isHexDigit(text.charAt(at))) {
                return false;
            }
        }
        return start < text.length() && text.length() - start <= MAX_HEX_DIGITS;
    }

    private record Module(String path, long end) {}
}
