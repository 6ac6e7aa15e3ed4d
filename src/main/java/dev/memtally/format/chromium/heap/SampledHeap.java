package dev.memtally.format.chromium.heap;

import dev.memtally.model.Limits;
import dev.memtally.model.Tree;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The samples that one process wrote at one tick. They have weights, but neither counts nor types. */
final class SampledHeap extends Heap {
    private final Map<String, Map<Stack, Long>> bytesByAllocator = new LinkedHashMap<>();

    void add(String allocator, Stack stack, long weightBytes) {
        bytesByAllocator
                .computeIfAbsent(allocator, unused -> new LinkedHashMap<>())
                .merge(stack, weightBytes, (sum, more) -> Limits.checked(sum + more));
    }

    @Override
    void addTo(HeapTrees trees, HeapMaps maps) {
        bytesByAllocator.forEach((name, stacks) -> {
            HeapTrees.Allocator allocator = trees.allocator(name, maps);
            stacks.forEach((stack, bytes) -> allocator.addToStack(allocator.nodeOf(stack.frames), bytes, Tree.ABSENT));
        });
    }

    /** Compared by identity, which is cheap: all the samples of one interned callstack share one. */
    static final class Stack {
        private final List<String> frames;

        Stack(List<String> outermostFirst) {
            frames = outermostFirst;
        }
    }
}
