package dev.memtally.format.chromium.heap;

import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongObjectHashMap;
import dev.memtally.model.Limits;
import dev.memtally.model.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** What one writer of a Perfetto trace has interned for its stack samples. Each table has its own ids. */
public final class SampleSequence {
    private static final String HEAP_PROFILER = "org.chromium.native_heap_profiler";

    private final LongObjectHashMap<String> counters = new LongObjectHashMap<>();
    private final LongObjectHashMap<String> pathParts = new LongObjectHashMap<>();
    private final LongObjectHashMap<String> functions = new LongObjectHashMap<>();
    private final LongObjectHashMap<LongArrayList> mappings = new LongObjectHashMap<>();
    private final LongObjectHashMap<Frame> frames = new LongObjectHashMap<>();
    private final LongObjectHashMap<LongArrayList> callstacks = new LongObjectHashMap<>();

    // Worked out on first use, since an entry may come before those that it refers to.
    private final LongObjectHashMap<String> frameNames = new LongObjectHashMap<>();
    private final LongObjectHashMap<SampledHeap.Stack> stacks = new LongObjectHashMap<>();

    private boolean isHeapProfiler;

    public void setSource(String source) {
        isHeapProfiler = source.equals(HEAP_PROFILER);
    }

    public void putCounter(long id, String allocator) {
        counters.put(id, allocator);
    }

    public void putPathPart(long id, String text) {
        pathParts.put(id, text);
    }

    public void putFunction(long id, String name) {
        functions.put(id, name);
    }

    public void putMapping(long id, LongArrayList pathPartIds) {
        mappings.put(id, pathPartIds);
    }

    public void putFrame(long id, Frame frame) {
        frames.put(id, frame);
        frameNames.remove(id);
    }

    public void putCallstack(long id, LongArrayList outermostFirst) {
        callstacks.put(id, outermostFirst);
        stacks.remove(id);
    }

    /** The writer starts its ids anew, and stays the same source. */
    SampleSequence cleared() {
        var fresh = new SampleSequence();
        fresh.isHeapProfiler = isHeapProfiler;
        return fresh;
    }

    boolean isHeapProfiler() {
        return isHeapProfiler;
    }

    boolean hasCallstack(long id) {
        return callstacks.containsKey(id);
    }

    String allocator(long counterId) {
        return counters.getOrDefault(counterId, HeapMaps.UNKNOWN);
    }

    SampledHeap.Stack stack(long callstackId) {
        if (!stacks.containsKey(callstackId)) {
            List<String> names = new ArrayList<>();
            for (long frameId : idsAt(callstacks, callstackId)) {
                names.add(frameName(frameId));
            }
            stacks.put(callstackId, new SampledHeap.Stack(names));
        }
        return stacks.get(callstackId);
    }

    private String frameName(long id) {
        if (!frameNames.containsKey(id)) {
            frameNames.put(id, frames.containsKey(id) ? describe(frames.get(id)) : HeapMaps.UNKNOWN);
        }
        return frameNames.get(id);
    }

    // libc.so.6+0x2724a
    private String describe(Frame frame) {
        String function = functions.getOrDefault(frame.functionId(), "");
        if (!function.isEmpty()) {
            return function;
        }
        var path = new StringJoiner("/");
        for (long partId : idsAt(mappings, frame.mappingId())) {
            path.add(pathParts.getOrDefault(partId, HeapMaps.UNKNOWN));
            if (path.length() > Limits.MAX_NAME_CHARS) {
                throw new Limits.ExceededException("a module's path is longer than the limit of "
                        + Unit.countOf(Limits.MAX_NAME_CHARS, "character"));
            }
        }
        return path + "+0x" + Long.toHexString(frame.offset());
    }

    private static long[] idsAt(LongObjectHashMap<LongArrayList> table, long id) {
        return table.containsKey(id) ? table.get(id).toArray() : new long[0];
    }

    /** The offset is from the start of the module. */
    public record Frame(long mappingId, long offset, long functionId) {}
}
