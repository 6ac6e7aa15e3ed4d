package dev.memtally.format.chromium.graph;

import com.carrotsearch.hppc.ByteArrayList;
import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import dev.memtally.model.Limits;
import dev.memtally.model.Tree;
import dev.memtally.model.Unit;
import java.util.ArrayList;
import java.util.List;

/** The allocator nodes and ownership edges that one process lists in one event or packet, as columns. */
public final class Listing {
    static final byte WEAK = 1;
    static final byte HAS_GUID = 2;

    final AllocatorPath[] paths;
    final long[] guids;
    final byte[] flags;
    final long[] sizes;
    final long[] objectCounts;
    final Attributes attributes;
    final long[] edgeSources;
    final long[] edgeTargets;
    final int[] edgeImportances;
    final boolean hasImpossibleSize;

    private Listing(Builder builder) {
        paths = builder.paths.toArray(new AllocatorPath[0]);
        guids = builder.guids.toArray();
        flags = builder.flags.toArray();
        sizes = builder.sizes.toArray();
        objectCounts = builder.objectCounts.toArray();
        attributes = builder.attributes.build();
        edgeSources = builder.edgeSources.toArray();
        edgeTargets = builder.edgeTargets.toArray();
        edgeImportances = builder.edgeImportances.toArray();
        hasImpossibleSize = builder.hasImpossibleSize;
    }

    public boolean hasGuids() {
        for (byte flag : flags) {
            if ((flag & HAS_GUID) != 0) {
                return true;
            }
        }
        return false;
    }

    /** Takes a node's facts in any order, then its path. One builder serves many listings, and keeps its buffers. */
    public static final class Builder {
        private final List<AllocatorPath> paths = new ArrayList<>();
        private final LongArrayList guids = new LongArrayList();
        private final ByteArrayList flags = new ByteArrayList();
        private final LongArrayList sizes = new LongArrayList();
        private final LongArrayList objectCounts = new LongArrayList();
        private final Attributes.Builder attributes = new Attributes.Builder();
        private final LongArrayList edgeSources = new LongArrayList();
        private final LongArrayList edgeTargets = new LongArrayList();
        private final IntArrayList edgeImportances = new IntArrayList();
        private boolean hasImpossibleSize;

        private long guid;
        private byte flag;
        private long size = Tree.ABSENT;
        private long objectCount = Tree.ABSENT;

        public void guid(long guid) {
            this.guid = guid;
            flag |= HAS_GUID;
        }

        public void weak(boolean isWeak) {
            flag |= isWeak ? WEAK : 0;
        }

        public void size(long bytes) {
            if (Limits.isFigure(bytes)) {
                size = bytes;
            } else {
                hasImpossibleSize = true;
            }
        }

        public void number(String name, Unit unit, long value) {
            switch (name) {
                case "size" -> size(value);
                case "object_count" -> objectCount = Limits.isFigure(value) ? value : Tree.ABSENT;
                // Perfetto's exporter computes it with three steps of the algorithm left out.
                case "effective_size" -> {}
                default -> attributes.addNumber(paths.size(), name, unit, value);
            }
        }

        public void text(String name, String text) {
            hasImpossibleSize |= name.equals("size");
            attributes.addText(paths.size(), name, text);
        }

        /** Adds a node with the facts given since the last one. */
        public void addNode(AllocatorPath path) {
            paths.add(path);
            guids.add(guid);
            flags.add(flag);
            sizes.add(size);
            objectCounts.add(objectCount);
            startNode();
        }

        public void addEdge(long ownerGuid, long ownedGuid, int importance) {
            edgeSources.add(ownerGuid);
            edgeTargets.add(ownedGuid);
            edgeImportances.add(importance);
        }

        public Listing build() {
            return new Listing(this);
        }

        public void clear() {
            paths.clear();
            guids.elementsCount = 0;
            flags.elementsCount = 0;
            sizes.elementsCount = 0;
            objectCounts.elementsCount = 0;
            attributes.clear();
            edgeSources.elementsCount = 0;
            edgeTargets.elementsCount = 0;
            edgeImportances.elementsCount = 0;
            hasImpossibleSize = false;
            startNode();
        }

        private void startNode() {
            flag = 0;
            size = Tree.ABSENT;
            objectCount = Tree.ABSENT;
        }
    }
}
