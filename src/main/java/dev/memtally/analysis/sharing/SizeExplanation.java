package dev.memtally.analysis.sharing;

import dev.memtally.model.Capture;
import dev.memtally.model.NodeRef;
import dev.memtally.model.Snapshot;
import java.util.List;
import java.util.Optional;

/**
 * Why a node is charged less than it holds.
 *
 * @param sentence the figures and the reason
 * @param links the nodes that have a part in it, grouped by relation
 */
public record SizeExplanation(String sentence, List<Link> links) {
    /** What a linked node is to the one explained. */
    public enum Relation {
        OWNER("Owned by"),
        OWNED("Owns"),
        /** It owns the same node, or holds the same block. */
        SHARER("Shared with"),
        /** It lies below, and some of the difference arises there. */
        PART("Differs at"),
        /** It lies above, and its ownership applies to all below it. */
        ANCESTOR("Follows");

        private final String label;

        Relation(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    /** The text names the node and gives its figures: {@code cc/tile in Renderer 6030 (4.0 MiB, importance 2)}. */
    public record Link(Relation relation, NodeRef node, String text) {}

    /** Empty for a node that is charged what it holds, and neither owns nor is owned. */
    public static Optional<SizeExplanation> of(Capture capture, Snapshot snapshot, NodeRef node) {
        return switch (node.view()) {
            case ALLOCATORS, GLOBAL -> new OwnershipExplainer(capture, snapshot).explain(node);
            default -> BlockExplainer.explain(capture, snapshot, node);
        };
    }
}
