package dev.memtally.format.fuchsia;

import dev.memtally.model.NodePath;
import dev.memtally.model.NodeRef;
import dev.memtally.model.Sharing;
import dev.memtally.model.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A block for each VMO that has bytes and is charged to more than one process. */
final class VmoSharing implements Sharing {
    private final Charges charges;

    VmoSharing(Charges charges) {
        this.charges = charges;
    }

    @Override
    public List<Block> blocks() {
        VmoTable vmos = charges.vmos();
        Map<Integer, List<Holder>> holders = new TreeMap<>();
        for (Charges.Account account : charges.accounts()) {
            for (int vmo : account.vmos().toArray()) {
                if (charges.sharerCount(vmo) > 1 && vmos.committedBytes(vmo) > 0) {
                    holders.computeIfAbsent(vmo, unused -> new ArrayList<>()).add(holder(account, vmo));
                }
            }
        }
        var blocks = new ArrayList<Block>();
        holders.forEach((vmo, ofVmo) -> blocks.add(new Block(pathOf(vmo).name(), vmos.committedBytes(vmo), ofVmo)));
        return blocks;
    }

    private Holder holder(Charges.Account account, int vmo) {
        VmoTable vmos = charges.vmos();
        var node = new NodeRef(account.process().pid(), View.VMOS, pathOf(vmo));
        return new Holder(node, vmos.committedBytes(vmo) / charges.sharerCount(vmo));
    }

    private NodePath pathOf(int vmo) {
        VmoNames names = charges.vmos().names();
        return names.places().path(names.place(charges.vmos().nameIndex(vmo)));
    }
}
