package dev.memtally.analysis.sharing;

import dev.memtally.model.Capture;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Sharing;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Unit;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A snapshot's shared memory, by who shares it. No byte is in two sets.
 *
 * @param sets largest first
 */
public record SharedMemory(List<SharerSet> sets) {

    public static SharedMemory of(Capture capture, Snapshot snapshot) {
        Map<Set<Long>, List<Sharing.Block>> bySharers = snapshot.sharing().blocks().stream()
                .filter(block -> block.sizeBytes() > 0)
                .collect(Collectors.groupingBy(SharedMemory::sharers, LinkedHashMap::new, Collectors.toList()));
        return new SharedMemory(bySharers.entrySet().stream()
                .filter(entry -> entry.getKey().size() > 1)
                .map(entry -> set(capture, entry.getValue()))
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

    private static Set<Long> sharers(Sharing.Block block) {
        return block.holders().stream()
                .map(holder -> holder.node().pid())
                .filter(pid -> pid != ProcessInfo.ALL)
                .collect(Collectors.toSet());
    }

    private static SharerSet set(Capture capture, List<Sharing.Block> blocks) {
        var charged = new TreeMap<Long, Long>();
        blocks.forEach(block -> block.holders()
                .forEach(holder -> charged.merge(holder.node().pid(), holder.chargedBytes(), Long::sum)));
        charged.remove(ProcessInfo.ALL);
        return new SharerSet(
                blocks.stream().mapToLong(Sharing.Block::sizeBytes).sum(),
                charged.entrySet().stream()
                        .map(entry -> new SharerSet.Charge(capture.process(entry.getKey()), entry.getValue()))
                        .sorted(Comparator.comparingLong(SharerSet.Charge::bytes)
                                .reversed())
                        .toList(),
                blocks.stream()
                        .sorted(Comparator.comparingLong(Sharing.Block::sizeBytes)
                                .reversed())
                        .toList());
    }
}
