package dev.memtally.analysis.sharing;

import static dev.memtally.testing.Sketch.MIB;
import static dev.memtally.testing.Sketch.dump;
import static dev.memtally.testing.Sketch.node;
import static dev.memtally.testing.Sketch.tree;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.memtally.analysis.sharing.SizeExplanation.Link;
import dev.memtally.analysis.sharing.SizeExplanation.Relation;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.NodeRef;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Sharing;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import dev.memtally.model.View;
import dev.memtally.testing.Inputs;
import dev.memtally.testing.Sketch;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class SharingTest {
    private static final NodeRef TILE = node(1, View.ALLOCATORS, "cc/tile");
    private static final NodeRef TEXTURE = node(2, View.ALLOCATORS, "gpu/texture");
    private static final NodeRef SEGMENT = node(ProcessInfo.ALL, View.GLOBAL, "segment");

    private final Capture vmos = new Sketch()
            .of(Snapshot.builder().sharing(() -> List.of(block(6, 1, 2), block(2, 2, 1), block(30, 1, 2, 3))));

    @Test
    void groupsBlocksByWhoHoldsThemAndCountsEachOnce() {
        SharedMemory shared = SharedMemory.of(vmos, Inputs.last(vmos));

        assertThat(shared.bytes()).isEqualTo(38 * MIB);
        assertThat(shared.sets())
                .extracting(SharerSet::sentence)
                .containsExactly(
                        "Process 1, Process 2 and Process 3 share 30.0 MiB in 1 block. Each is charged 10.0 MiB.",
                        "Process 1 and Process 2 share 8.0 MiB in 2 blocks. Each is charged 4.0 MiB.");
        assertThat(shared.heldBy(3).bytes()).isEqualTo(30 * MIB);
    }

    @Test
    void explainsAShareByItsBlocks() {
        SizeExplanation why = explain(vmos, node(1, View.VMOS, "[blobs]")).orElseThrow();

        assertThat(why.sentence())
                .isEqualTo("It shares 38.0 MiB with 2 other processes, and is charged 14.0 MiB of that.");
        assertThat(why.links()).extracting(link -> link.node().pid()).containsExactly(2L, 3L);
    }

    @Test
    void theLessImportantOwnerIsLinkedToTheOneThatIsCharged() {
        SizeExplanation why = explain(owned(), TEXTURE).orElseThrow();

        assertThat(why.sentence()).startsWith("It holds 4.0 MiB and is charged 0 B");
        assertThat(why.links())
                .extracting(Link::relation, Link::node)
                .containsExactly(tuple(Relation.OWNED, SEGMENT), tuple(Relation.SHARER, TILE));
        assertThat(why.links().get(1).text())
                .isEqualTo("cc/tile in Process 1 (4.0 MiB, charged 4.0 MiB, importance 2)");
    }

    @Test
    void anOwnedNodeIsLinkedToItsOwners() {
        assertThat(explain(owned(), SEGMENT).orElseThrow().links())
                .extracting(Link::relation, Link::node)
                .containsExactly(tuple(Relation.OWNER, TILE), tuple(Relation.OWNER, TEXTURE));
    }

    @Test
    void aParentIsLinkedToWhereItsDifferenceArises() {
        assertThat(explain(owned(), node(2, View.ALLOCATORS, "gpu"))
                        .orElseThrow()
                        .links())
                .extracting(Link::relation, Link::node)
                .containsExactly(tuple(Relation.PART, TEXTURE));
    }

    @Test
    void aPlainNodeNeedsNoExplanation() {
        assertThat(explain(owned(), node(1, View.ALLOCATORS, "v8"))).isEmpty();
    }

    private static Optional<SizeExplanation> explain(Capture capture, NodeRef node) {
        return SizeExplanation.of(capture, Inputs.last(capture), node);
    }

    private static Sharing.Block block(long mib, long... pids) {
        return new Sharing.Block(
                "blob",
                mib * MIB,
                LongStream.of(pids)
                        .mapToObj(pid -> new Sharing.Holder(node(pid, View.VMOS, "[blobs]"), mib * MIB / pids.length))
                        .toList());
    }

    /** A tile and a texture own one segment, and the tile is the more important. */
    private static Capture owned() {
        var edges = List.of(new Sharing.Ownership(TILE, SEGMENT, 2), new Sharing.Ownership(TEXTURE, SEGMENT, 0));
        return new Sketch()
                .of(dump(1, "cc/tile=4", "v8=1")
                        .put(2, View.ALLOCATORS, uncharged("gpu/texture=4"))
                        .put(ProcessInfo.ALL, View.GLOBAL, uncharged("segment=4"))
                        .sharing(new Sharing() {
                            @Override
                            public List<Block> blocks() {
                                return List.of();
                            }

                            @Override
                            public List<Ownership> ownerships(NodeRef node) {
                                return edges.stream()
                                        .filter(edge -> edge.owner().equals(node)
                                                || edge.owned().equals(node))
                                        .toList();
                            }
                        }));
    }

    private static Tree uncharged(String leaf) {
        TreeBuilder tree = tree(Metric.SIZE, leaf).toBuilder();
        IntStream.range(0, tree.size()).forEach(node -> tree.set(node, Metric.EFFECTIVE_SIZE, 0));
        return tree.build();
    }
}
