package dev.memtally.format.unsupported;

import dev.memtally.format.Format;
import dev.memtally.format.Head;
import dev.memtally.format.Input;
import dev.memtally.format.InputException;
import dev.memtally.model.Capture;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Says what a file is, and what to do instead. Every input passes through here, so the tests are cheap ones. */
public final class UnsupportedFormat implements Format {
    private static final int START_BYTES = 1024;
    private static final int TAR_SIGNATURE_OFFSET = 257;
    private static final String UNPACK = "unpack it first (gzip and zip open as they are)";
    private static final String USE_DEVTOOLS =
            "open it in the Memory panel of Chrome DevTools, or record a memory-infra trace for the whole process";
    private static final String USE_DEBUG_JSON = "capture with `ffx profile memory --debug-json` instead";

    @Override
    public boolean recognises(Head head) {
        return refusalOf(head) != null;
    }

    @Override
    public Capture.Builder read(Input input) throws InputException {
        throw input.error(Objects.requireNonNull(refusalOf(input.head())));
    }

    private static @Nullable String refusalOf(Head head) {
        byte[] bytes = head.bytes();
        var start = new String(bytes, 0, Math.min(bytes.length, START_BYTES), StandardCharsets.ISO_8859_1);
        String bySignature = bySignature(start);
        return bySignature != null ? bySignature : byJsonKeys(head);
    }

    private static @Nullable String bySignature(String start) {
        if (start.startsWith("JAVA PROFILE 1.0")) {
            return refusal(
                    "a Java heap dump (.hprof)",
                    "open it in Android Studio or Eclipse MAT, or capture `adb shell dumpsys meminfo PACKAGE` for the"
                            + " whole process");
        } else if (start.startsWith("ustar\0", TAR_SIGNATURE_OFFSET)
                || start.startsWith("ustar  \0", TAR_SIGNATURE_OFFSET)) {
            return refusal("a tar archive", UNPACK);
        } else if (start.startsWith("\3757zXZ\0")) {
            return refusal("an xz file", UNPACK);
        } else if (start.startsWith("(\265/\375")) {
            return refusal("a zstd file", UNPACK);
        } else if (start.startsWith("BZh") && start.startsWith("1AY&SY", 4)) {
            return refusal("a bzip2 file", UNPACK);
        } else if (start.startsWith("7z\274\257'\034")) {
            return refusal("a 7z archive", UNPACK);
        } else if (isOldMemText(start)) {
            return refusal("the text of Fuchsia's `mem --print` of 2019", USE_DEBUG_JSON);
        }
        return null;
    }

    private static @Nullable String byJsonKeys(Head head) {
        if (head.hasJsonKey("snapshot") && head.text().contains("\"node_fields\"")) {
            return refusal("a V8 heap snapshot (.heapsnapshot)", USE_DEVTOOLS);
        } else if (head.hasJsonKey("head") && head.text().contains("\"callFrame\"")) {
            return refusal("a V8 sampling heap profile (.heapprofile)", USE_DEVTOOLS);
        } else if (head.hasSeriesKey("ComponentDigest", "attributions", "principals", "resource_names")) {
            return refusal(
                    "the output of Fuchsia's memory_monitor2",
                    "capture with `ffx profile memory --backend memory_monitor_1 --debug-json` instead");
        } else if (head.hasJsonKey("ph")
                || (head.hasJsonKey("args") && head.text().contains("\"dumps\""))) {
            return refusal(
                    "a list of trace events without the array around them",
                    "open the whole trace, or put them into an array, as `jq --slurp` does");
        } else if (head.hasSeriesKey("ProcessDigest")) {
            return refusal("ffx's digest of chosen processes (ProcessDigest)", USE_DEBUG_JSON);
        } else if (head.hasJsonKey("[]id") && head.hasJsonKey("[]type") && head.hasJsonKey("[]parent")) {
            return refusal("the output of Fuchsia's memgraph", USE_DEBUG_JSON);
        }
        return null;
    }

    // K,1234,2147483648,1610612736,52428800,...   perhaps below a prompt
    private static boolean isOldMemText(String start) {
        return (start.startsWith("K,") || start.contains("\nK,"))
                && start.lines().anyMatch(line -> line.matches("K(,\\d+){3,}\\s*"));
    }

    private static String refusal(String what, String instead) {
        return "this is " + what + ", which Memtally does not read; " + instead;
    }
}
