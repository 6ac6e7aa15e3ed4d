package dev.memtally.analysis.sharing;

import static dev.memtally.model.Unit.BYTES;

import dev.memtally.analysis.NodeNames;
import dev.memtally.analysis.Wording;
import dev.memtally.analysis.sharing.SizeExplanation.Link;
import dev.memtally.analysis.sharing.SizeExplanation.Relation;
import dev.memtally.model.Capture;
import dev.memtally.model.NodeRef;
import dev.memtally.model.Sharing;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Unit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Explains a node's share by the blocks that it holds with other processes: VMOs, imports and DMA-BUFs. */
final class BlockExplainer {
    private static final int MAX_LINKS = 10;

    private BlockExplainer() {}

    static Optional<SizeExplanation> explain(Capture capture, Snapshot snapshot, NodeRef node) {
        Predicate<Sharing.Holder> isWithin = holder -> holder.node().pid() == node.pid()
                && holder.node().view() == node.view()
                && holder.node().path().startsWith(node.path());
        long shared = 0;
        long charged = 0;
        var others = new LinkedHashMap<NodeRef, Long>();
        for (Sharing.Block block : snapshot.sharing().blocks()) {
            if (block.holders().stream().anyMatch(isWithin)) {
                shared += block.sizeBytes();
                charged += block.holders().stream()
                        .filter(isWithin)
                        .mapToLong(Sharing.Holder::chargedBytes)
                        .sum();
                block.holders().stream()
                        .map(Sharing.Holder::node)
                        .filter(other -> other.pid() != node.pid())
                        .distinct()
                        .forEach(other -> others.merge(other, block.sizeBytes(), Long::sum));
            }
        }
        if (shared == 0) {
            return Optional.empty();
        }
        long processes = others.keySet().stream().map(NodeRef::pid).distinct().count();
        String sentence = "It shares " + BYTES.format(shared) + " with " + Unit.countOf(processes, "other process")
                + ", and is charged " + BYTES.format(charged) + " of that.";
        return Optional.of(new SizeExplanation(sentence, links(capture, snapshot, others)));
    }

    private static List<Link> links(Capture capture, Snapshot snapshot, Map<NodeRef, Long> sharedBytes) {
        return sharedBytes.entrySet().stream()
                .sorted(Map.Entry.<NodeRef, Long>comparingByValue().reversed())
                .limit(MAX_LINKS)
                .map(other -> new Link(
                        Relation.SHARER,
                        other.getKey(),
                        Wording.sized(NodeNames.inProcess(capture, snapshot, other.getKey()), other.getValue())))
                .toList();
    }
}
