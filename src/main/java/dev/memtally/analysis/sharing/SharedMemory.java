package dev.memtally.analysis.sharing;

import com.carrotsearch.hppc.LongArrayList;
import dev.memtally.model.Capture;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Sharing;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Unit;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A snapshot's shared memory, by who shares it. No byte is in two sets.
 *
 * @param sets largest first
 */
public record SharedMemory(List<SharerSet> sets) {

    public static SharedMemory of(Capture capture, Snapshot snapshot) {
        Map<LongArrayList, List<Sharing.Block>> bySharers = snapshot.sharing().blocks().stream()
                .filter(block -> block.sizeBytes() > 0)
                .collect(Collectors.groupingBy(SharedMemory::sharers, LinkedHashMap::new, Collectors.toList()));
        return new SharedMemory(bySharers.entrySet().stream()
                .filter(entry -> entry.getKey().size() > 1)
                .map(entry -> set(capture, entry.getKey().toArray(), entry.getValue()))
                .sorted(Comparator.comparingLong(SharerSet::bytes).reversed())
                .toList());
    }

    /** The sets that a process is in. */
    public SharedMemory heldBy(long pid) {
        return new SharedMemory(sets.stream().filter(set -> set.includes(pid)).toList());
    }

    public long bytes() {
        return sets.stream().mapToLong(SharerSet::bytes).sum();
    }

    /** The total; or if there is none, which inputs tell of sharing. */
    public String sentence() {
        return sets.isEmpty()
                ? "Nothing here is known to be shared. Chromium's dumps, Fuchsia captures, ANGLE's imports and dmabuf_dump tell who shares with whom."
                : Unit.BYTES.format(bytes()) + " is shared, counted once, by " + Unit.countOf(sets.size(), "set")
                        + " of processes.";
    }

    /** Their pids, rising. A device has tens of thousands of blocks, too many for a set of boxed pids each. */
    private static LongArrayList sharers(Sharing.Block block) {
        long[] pids = new long[block.holders().size()];
        Arrays.setAll(pids, at -> block.holders().get(at).node().pid());
        Arrays.sort(pids);
        var distinct = new LongArrayList(pids.length);
        for (int at = 0; at < pids.length; at++) {
            if (pids[at] != ProcessInfo.ALL && (at == 0 || pids[at] != pids[at - 1])) {
                distinct.add(pids[at]);
            }
        }
        return distinct;
    }

    private static SharerSet set(Capture capture, long[] pids, List<Sharing.Block> blocks) {
        long[] charged = new long[pids.length];
        for (Sharing.Block block : blocks) {
            for (Sharing.Holder holder : block.holders()) {
                if (holder.node().pid() != ProcessInfo.ALL) {
                    charged[Arrays.binarySearch(pids, holder.node().pid())] += holder.chargedBytes();
                }
            }
        }
        return new SharerSet(
                blocks.stream().mapToLong(Sharing.Block::sizeBytes).sum(),
                IntStream.range(0, pids.length)
                        .mapToObj(at -> new SharerSet.Charge(capture.process(pids[at]), charged[at]))
                        .sorted(Comparator.comparingLong(SharerSet.Charge::bytes)
                                .reversed())
                        .toList(),
                blocks.stream()
                        .sorted(Comparator.comparingLong(Sharing.Block::sizeBytes)
                                .reversed())
                        .toList());
    }
}
