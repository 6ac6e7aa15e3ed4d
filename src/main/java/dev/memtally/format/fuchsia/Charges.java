package dev.memtally.format.fuchsia;

import com.carrotsearch.hppc.IntArrayList;
import dev.memtally.model.Limits;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Unit;
import java.util.ArrayList;
import java.util.List;

/**
 * Which VMOs each process is charged with: those it holds and, as in ffx, all their ancestors. Code pages are reached
 * only so, since a process holds an empty clone of the file system's VMO.
 *
 * <p>A walk stops at a VMO that the process is already charged with. That ends cycles, and makes the cost one step a
 * charge however long the chains are.
 */
final class Charges {
    private final VmoTable vmos;
    private final List<Account> accounts = new ArrayList<>();
    private final int[] sharerCounts;

    Charges(VmoHoldings holdings) {
        vmos = holdings.vmos();
        sharerCounts = new int[vmos.size()];
        int[] lastChargedTo = new int[vmos.size()];
        long total = 0;
        for (VmoHoldings.Holder holder : holdings.holders()) {
            IntArrayList charged = walk(holder.vmos(), accounts.size() + 1, lastChargedTo);
            accounts.add(new Account(holder.process(), charged));
            total += charged.size();
            // Each charge can become a node.
            if (total > Limits.MAX_TREE_NODES) {
                throw new Limits.ExceededException("its processes are charged with more than the limit of "
                        + Unit.countOf(Limits.MAX_TREE_NODES, "VMO") + " in all");
            }
        }
    }

    VmoTable vmos() {
        return vmos;
    }

    List<Account> accounts() {
        return accounts;
    }

    /** How many processes are charged with the VMO. */
    int sharerCount(int vmo) {
        return sharerCounts[vmo];
    }

    private IntArrayList walk(IntArrayList held, int mark, int[] lastChargedTo) {
        var charged = new IntArrayList(held.size());
        for (int at = 0; at < held.size(); at++) {
            for (int vmo = held.get(at); vmo != VmoTable.NONE && lastChargedTo[vmo] != mark; vmo = vmos.parent(vmo)) {
                lastChargedTo[vmo] = mark;
                sharerCounts[vmo]++;
                charged.add(vmo);
            }
        }
        return charged;
    }

    record Account(ProcessInfo process, IntArrayList vmos) {}
}
