package dev.memtally.format.angle;

import dev.memtally.model.Unit;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Puts into short notes what ANGLE's own allocation tracker prints after a Vulkan error. It counts by purpose, inside
 * the blocks that the driver reports, so its figures explain a failure but are never added to any total.
 */
final class TrackerNotes {
    // Currently allocated size for memory allocation type (TextureImage): 9000960 | Count: 2
    private static final Pattern ALLOCATED = Pattern.compile(
            "Currently allocated size for memory allocation type \\((\\w++)\\): (\\d{1,18}) \\| Count: (\\d{1,18})");

    // Pending allocation size for memory allocation type (TextureImage) for heap index 0 (type index 1): 5368709120
    private static final Pattern PENDING = Pattern.compile(
            "Pending allocation size for memory allocation type \\((\\w++)\\) for heap index (\\d++) [^:]*+: (\\d{1,18})");

    // 0 | Heap size: 3900702720 | Flags: 0x1
    private static final Pattern HEAP_SIZE = Pattern.compile("^(\\d++) \\| Heap size: (\\d{1,18})");

    // 0 | Heap budget: 3120562176 | Heap usage: 2900000000
    private static final Pattern HEAP_BUDGET =
            Pattern.compile("^(\\d++) \\| Heap budget: (\\d{1,18}) \\| Heap usage: (\\d{1,18})");

    private TrackerNotes() {}

    static Optional<String> of(String line) {
        Matcher found = ALLOCATED.matcher(line);
        if (found.find()) {
            String allocations = Unit.countOf(Long.parseLong(found.group(3)), "allocation");
            return Optional.of(found.group(1) + ": " + bytes(found, 2) + " in " + allocations);
        }
        if (found.reset().usePattern(PENDING).find()) {
            return Optional.of("Wanted: " + bytes(found, 3) + " of " + found.group(1) + " from heap " + found.group(2));
        }
        if (found.reset().usePattern(HEAP_SIZE).find()) {
            return Optional.of("Heap " + found.group(1) + ": " + bytes(found, 2) + " in all");
        }
        if (found.reset().usePattern(HEAP_BUDGET).find()) {
            return Optional.of(
                    "Heap " + found.group(1) + ": " + bytes(found, 3) + " used of a budget of " + bytes(found, 2));
        }
        return Optional.empty();
    }

    private static String bytes(Matcher found, int group) {
        return Unit.BYTES.format(Long.parseLong(found.group(group)));
    }
}
