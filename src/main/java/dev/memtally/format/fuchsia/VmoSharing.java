package dev.memtally.format.fuchsia;

import com.carrotsearch.hppc.IntObjectHashMap;
import dev.memtally.model.Lazy;
import dev.memtally.model.NodePath;
import dev.memtally.model.NodeRef;
import dev.memtally.model.Sharing;
import dev.memtally.model.View;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** A block for each VMO that has bytes and is charged to more than one process. */
final class VmoSharing implements Sharing {
    private final Charges charges;
    private final VmoTable vmos;
    private final Supplier<List<Block>> blocks = Lazy.of(this::findBlocks);

    VmoSharing(Charges charges) {
        this.charges = charges;
        vmos = charges.vmos();
    }

    @Override
    public List<Block> blocks() {
        return blocks.get();
    }

    private List<Block> findBlocks() {
        var found = new ArrayList<Block>();
        var holdersSoFar = new IntObjectHashMap<List<Holder>>();
        for (Charges.Account account : charges.accounts()) {
            for (int vmo : account.vmos().toArray()) {
                if (charges.sharerCount(vmo) > 1 && vmos.committedBytes(vmo) > 0) {
                    if (!holdersSoFar.containsKey(vmo)) {
                        holdersSoFar.put(vmo, new ArrayList<>());
                    }
                    addHolder(account.process().pid(), vmo, holdersSoFar.get(vmo), found);
                }
            }
        }
        return List.copyOf(found);
    }

    /** A block is complete with its last holder. */
    private void addHolder(long koid, int vmo, List<Holder> holders, List<Block> found) {
        NodePath path = holders.isEmpty() ? pathOf(vmo) : holders.get(0).node().path();
        long sizeBytes = vmos.committedBytes(vmo);
        holders.add(new Holder(new NodeRef(koid, View.VMOS, path), sizeBytes / charges.sharerCount(vmo)));
        if (holders.size() == charges.sharerCount(vmo)) {
            found.add(new Block(path.name(), sizeBytes, List.copyOf(holders)));
        }
    }

    private NodePath pathOf(int vmo) {
        return vmos.names().places().path(vmos.names().place(vmos.nameIndex(vmo)));
    }
}
