package dev.memtally.model;

import java.util.concurrent.ThreadLocalRandom;

/** Finds a node by its parent and name. It holds node numbers only, and reads the keys from the tree's own columns. */
final class ChildIndex {
    /** Chance makes no run of taken slots this long. Names such as "Aa" and "BB", which share a hash code, do. */
    private static final int MAX_PROBES = 200;

    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    /** Open addressing, at most half full. The root is nobody's child, so its number marks a free slot. */
    private int[] slots = new int[16];

    private int indexed = 1;

    /** 0 while the hash codes that strings keep will do. */
    private long seed;

    /** Takes in the nodes added since the last call. */
    void catchUp(int[] parents, String[] names, int size) {
        if (size * 2 > slots.length) {
            startAfresh(Integer.highestOneBit(size) * 4);
        }
        while (indexed < size) {
            int home = homeOf(parents[indexed], names[indexed]);
            int slot = slotFrom(home, parents, names, parents[indexed], names[indexed]);
            slots[slot] = indexed++;
            if (((slot - home) & (slots.length - 1)) > MAX_PROBES && seed == 0) {
                seed = ThreadLocalRandom.current().nextLong() | 1;
                startAfresh(slots.length);
            }
        }
    }

    int find(int[] parents, String[] names, int parent, String name) {
        int node = slots[slotFrom(homeOf(parent, name), parents, names, parent, name)];
        return node == Tree.ROOT ? Tree.NONE : node;
    }

    private void startAfresh(int slotCount) {
        slots = new int[slotCount];
        indexed = 1;
    }

    private int homeOf(int parent, String name) {
        long key = ((long) parent << 32) ^ (seed == 0 ? name.hashCode() : seededHashOf(name));
        return (int) ((key * GOLDEN_RATIO) >>> 33) & (slots.length - 1);
    }

    private long seededHashOf(String name) {
        long hash = seed;
        for (int at = 0; at < name.length(); at++) {
            hash = (hash ^ name.charAt(at)) * GOLDEN_RATIO;
            hash ^= hash >>> 32;
        }
        return hash;
    }

    /** The slot that holds the node, or else the free one where it belongs. */
    private int slotFrom(int home, int[] parents, String[] names, int parent, String name) {
        int slot = home;
        while (slots[slot] != Tree.ROOT && !(parents[slots[slot]] == parent && names[slots[slot]].equals(name))) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }
}
