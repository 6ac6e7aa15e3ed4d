package dev.memtally.model;

/** Finds a node by its parent and name. It holds node numbers only, and reads the keys from the tree's own columns. */
final class ChildIndex {
    /** Open addressing, at most half full. The root is nobody's child, so its number marks a free slot. */
    private int[] slots = new int[16];

    private int indexed = 1;

    /** Takes in the nodes added since the last call. */
    void catchUp(int[] parents, String[] names, int size) {
        if (size * 2 > slots.length) {
            slots = new int[Integer.highestOneBit(size) * 4];
            indexed = 1;
        }
        for (; indexed < size; indexed++) {
            slots[slotOf(parents, names, parents[indexed], names[indexed])] = indexed;
        }
    }

    int find(int[] parents, String[] names, int parent, String name) {
        int node = slots[slotOf(parents, names, parent, name)];
        return node == Tree.ROOT ? Tree.NONE : node;
    }

    private int slotOf(int[] parents, String[] names, int parent, String name) {
        int mask = slots.length - 1;
        long key = ((long) parent << 32) ^ name.hashCode();
        int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> 33) & mask;
        while (slots[slot] != Tree.ROOT && !(parents[slots[slot]] == parent && names[slots[slot]].equals(name))) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }
}
