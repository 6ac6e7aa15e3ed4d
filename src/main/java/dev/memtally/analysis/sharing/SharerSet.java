package dev.memtally.analysis.sharing;

import dev.memtally.analysis.Wording;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Sharing;
import dev.memtally.model.Unit;
import java.util.List;

/**
 * The memory that exactly these processes hold in common.
 *
 * @param bytes counted once
 * @param charges one for each of the processes, the most charged first
 * @param blocks largest first
 */
public record SharerSet(long bytes, List<Charge> charges, List<Sharing.Block> blocks) {
    private static final int MAX_NAMED = 3;

    /** How much of the set's bytes count towards one process. */
    public record Charge(ProcessInfo process, long bytes) {}

    public boolean includes(long pid) {
        return pid == ProcessInfo.ALL || charges.stream().anyMatch(charge -> charge.process.pid() == pid);
    }

    /** What counts towards none of them. */
    public long unchargedBytes() {
        return Math.max(0, bytes - charges.stream().mapToLong(Charge::bytes).sum());
    }

    /** {@code Renderer 6030 and GPU Process 5990}; of many, the first few and how many more. */
    public String title() {
        return Wording.listOfFirst(
                charges.stream().map(charge -> charge.process.titleWithPid()).toList(), MAX_NAMED);
    }

    /** {@code Renderer 6030 and GPU Process 5990 share 24.0 MiB in 12 blocks. It is charged to Renderer 6030.} */
    public String sentence() {
        return title() + " share " + Unit.BYTES.format(bytes) + " in " + Unit.countOf(blocks.size(), "block") + ". "
                + whoIsCharged();
    }

    private String whoIsCharged() {
        List<Charge> charged =
                charges.stream().filter(charge -> charge.bytes > 0).toList();
        if (charged.isEmpty()) {
            return "None of them is charged for it.";
        }
        if (charged.size() == 1 && charged.get(0).bytes == bytes) {
            return "It is charged to " + charged.get(0).process.titleWithPid() + ".";
        }
        if (charged.size() == charges.size()
                && charged.get(0).bytes - charged.get(charged.size() - 1).bytes <= blocks.size()) {
            return "Each is charged " + Unit.BYTES.format(charged.get(0).bytes) + ".";
        }
        return "It is charged to "
                + Wording.listOfFirst(
                        charged.stream()
                                .map(charge -> Wording.sized(charge.process.titleWithPid(), charge.bytes))
                                .toList(),
                        MAX_NAMED)
                + ".";
    }
}
