package dev.memtally.format.chromium.graph;

import static dev.memtally.format.chromium.graph.Graph.ref;
import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.model.Sharing.Block;
import dev.memtally.model.Sharing.Holder;
import dev.memtally.model.Sharing.Ownership;
import java.util.List;
import org.junit.jupiter.api.Test;

class OwnershipSharingTest {
    private final Graph graph = new Graph()
            .node("global/g", 100)
            .node("1:shm", 100)
            .node("1:cc/tile", 70)
            .node("2:shm", 100)
            .owns("1:cc/tile", "1:shm")
            .owns("1:shm", "global/g", 2)
            .owns("2:shm", "global/g");

    @Test
    void aBlockIsCountedOnceAndSaysWhoIsCharged() {
        var holders =
                List.of(new Holder(ref("1:cc/tile"), 70), new Holder(ref("1:shm"), 30), new Holder(ref("2:shm"), 0));

        assertThat(graph.solved().sharing().blocks()).containsExactly(new Block("cc/tile", 100, holders));
    }

    @Test
    void ownershipWithinOneProcessIsNoBlock() {
        graph.node("1:malloc", 50).node("1:sqlite", 5).owns("1:sqlite", "1:malloc");
        graph.node("global/mine", 9).node("1:own").owns("1:own", "global/mine");

        assertThat(graph.solved().sharing().blocks()).hasSize(1);
    }

    @Test
    void anOwnerOfPartOfAHolderHoldsTheSameBlock() {
        graph.node("2:shm/used", 10).node("2:image", 10).owns("2:image", "2:shm/used");

        assertThat(graph.solved().sharing().blocks())
                .singleElement()
                .satisfies(block -> assertThat(block.holders()).contains(new Holder(ref("2:image"), 0)));
    }

    @Test
    void aNodeKnowsItsOwnersAndWhatItOwns() {
        assertThat(graph.solved().sharing().ownerships(ref("1:shm")))
                .containsExactlyInAnyOrder(
                        new Ownership(ref("1:cc/tile"), ref("1:shm"), 0),
                        new Ownership(ref("1:shm"), ref("global/g"), 2));
        assertThat(graph.solved().sharing().ownerships(ref("1:unknown"))).isEmpty();
    }
}
