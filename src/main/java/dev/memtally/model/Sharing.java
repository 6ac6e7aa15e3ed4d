package dev.memtally.model;

import java.util.List;
import java.util.stream.Stream;

/**
 * Which bytes of a snapshot are held more than once. Readers keep this in a compact form of their own and answer when
 * asked, since few of a capture's snapshots ever are.
 */
public interface Sharing {
    Sharing NONE = List::of;

    /** Memory that two or more processes hold. No byte is in two blocks. */
    List<Block> blocks();

    /** The edges that start or end at a node. */
    default List<Ownership> ownerships(NodeRef node) {
        return List.of();
    }

    /** The sharing of two sources that describe different memory. */
    default Sharing and(Sharing other) {
        Sharing first = this;
        return new Sharing() {
            @Override
            public List<Block> blocks() {
                return Stream.concat(first.blocks().stream(), other.blocks().stream())
                        .toList();
            }

            @Override
            public List<Ownership> ownerships(NodeRef node) {
                return Stream.concat(first.ownerships(node).stream(), other.ownerships(node).stream())
                        .toList();
            }
        };
    }

    /** A shared segment, VMO or buffer. */
    record Block(String name, long sizeBytes, List<Holder> holders) {}

    /** A node through which a process holds a block, and how much of the block is charged to it. */
    record Holder(NodeRef node, long chargedBytes) {}

    /** The owner's bytes are part of the owned node's, and are charged to the owners of highest importance. */
    record Ownership(NodeRef owner, NodeRef owned, int importance) {}
}
