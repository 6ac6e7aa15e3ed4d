package dev.memtally.analysis.sharing;

import static dev.memtally.model.Unit.BYTES;

import dev.memtally.analysis.NodeNames;
import dev.memtally.analysis.sharing.SizeExplanation.Link;
import dev.memtally.analysis.sharing.SizeExplanation.Relation;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.NodePath;
import dev.memtally.model.NodeRef;
import dev.memtally.model.Sharing.Ownership;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Explains an effective size by the ownership edges at, above and below a node. */
final class OwnershipExplainer {
    private static final int MAX_LINKS_OF_A_KIND = 5;

    /** Owners are followed through this many owned nodes, which is more than real chains have. */
    private static final int MAX_CHAIN = 8;

    /** Effective sizes are rounded, so a byte proves nothing. */
    private static final long ROUNDING_BYTES = 1;

    private final Capture capture;
    private final Snapshot snapshot;

    OwnershipExplainer(Capture capture, Snapshot snapshot) {
        this.capture = capture;
        this.snapshot = snapshot;
    }

    Optional<SizeExplanation> explain(NodeRef node) {
        if (size(node) == Tree.ABSENT || effective(node) == Tree.ABSENT) {
            return Optional.empty();
        }
        var links = new ArrayList<Link>(ofEdges(Relation.OWNER, ownersOf(node)));
        links.addAll(alongOwned(node));
        if (uncharged(node) > ROUNDING_BYTES) {
            links.addAll(parts(node));
            if (links.isEmpty()) {
                ancestorWithEdges(node).ifPresent(ancestor -> links.add(link(Relation.ANCESTOR, ancestor, "")));
            }
        } else if (links.isEmpty()) {
            return Optional.empty();
        }
        links.sort(Comparator.comparing(Link::relation));
        return Optional.of(new SizeExplanation(sentence(node, links), List.copyOf(links)));
    }

    private String sentence(NodeRef node, List<Link> links) {
        if (uncharged(node) <= ROUNDING_BYTES) {
            return "It is charged all of its " + BYTES.format(size(node))
                    + ": no other node has a better claim to these bytes.";
        }
        String reasons = links.stream()
                .map(Link::relation)
                .distinct()
                .map(OwnershipExplainer::reason)
                .collect(Collectors.joining());
        return "It holds " + BYTES.format(size(node)) + " and is charged " + BYTES.format(effective(node))
                + "; the other " + BYTES.format(uncharged(node)) + " counts elsewhere." + reasons;
    }

    private static String reason(Relation relation) {
        return switch (relation) {
            case OWNER -> " What its owners hold is charged to them.";
            case OWNED -> "";
            case SHARER -> " Others own the same memory: the highest importance is charged, and equals split it.";
            case PART -> " Nodes below it are owned or shared.";
            case ANCESTOR -> " A node above it is owned or shared, and it takes its part of that.";
        };
    }

    /** What a node owns, and the other owners of that and of what that owns in turn. */
    private List<Link> alongOwned(NodeRef node) {
        var links = new ArrayList<Link>();
        var rivals = new ArrayList<Ownership>();
        Optional<Ownership> edge = ownedBy(node);
        for (int length = 0; length < MAX_CHAIN && edge.isPresent(); length++) {
            Ownership own = edge.get();
            links.add(link(Relation.OWNED, own.owned(), ", importance " + own.importance()));
            ownersOf(own.owned()).stream()
                    .filter(other -> !other.equals(own))
                    .forEach(other -> addWithOwners(other, rivals, MAX_CHAIN));
            edge = ownedBy(own.owned());
        }
        links.addAll(ofEdges(Relation.SHARER, rivals));
        return links;
    }

    /** An owner that is owned in turn passes the charge on, and the reader wants to know where it ends. */
    private void addWithOwners(Ownership edge, List<Ownership> edges, int depth) {
        edges.add(edge);
        if (depth > 0) {
            ownersOf(edge.owner()).forEach(next -> addWithOwners(next, edges, depth - 1));
        }
    }

    /** The owners that are charged most come first. */
    private List<Link> ofEdges(Relation relation, List<Ownership> edges) {
        return edges.stream()
                .sorted(Comparator.comparingLong((Ownership edge) -> effective(edge.owner()))
                        .reversed())
                .limit(MAX_LINKS_OF_A_KIND)
                .map(edge -> link(relation, edge.owner(), ", importance " + edge.importance()))
                .toList();
    }

    /** The children with the largest differences, unless all of it comes from an edge at or above the node. */
    private List<Link> parts(NodeRef node) {
        Optional<Tree> found = snapshot.tree(node.pid(), node.view());
        if (found.isEmpty() || !snapshot.sharing().ownerships(node).isEmpty()) {
            return List.of();
        }
        Tree tree = found.get();
        ToLongFunction<Integer> difference =
                child -> tree.valueOrZero(child, Metric.SIZE) - tree.valueOrZero(child, Metric.EFFECTIVE_SIZE);
        return IntStream.of(tree.children(tree.find(node.path())))
                .boxed()
                .filter(child -> difference.applyAsLong(child) > ROUNDING_BYTES)
                .sorted(Comparator.comparingLong(difference).reversed())
                .limit(MAX_LINKS_OF_A_KIND)
                .map(child -> link(Relation.PART, new NodeRef(node.pid(), node.view(), tree.path(child)), ""))
                .toList();
    }

    private Optional<NodeRef> ancestorWithEdges(NodeRef node) {
        return Stream.iterate(node.path().parent(), path -> !path.isRoot(), NodePath::parent)
                .map(path -> new NodeRef(node.pid(), node.view(), path))
                .filter(ancestor -> !snapshot.sharing().ownerships(ancestor).isEmpty())
                .findFirst();
    }

    private List<Ownership> ownersOf(NodeRef node) {
        return snapshot.sharing().ownerships(node).stream()
                .filter(edge -> edge.owned().equals(node))
                .toList();
    }

    private Optional<Ownership> ownedBy(NodeRef node) {
        return snapshot.sharing().ownerships(node).stream()
                .filter(edge -> edge.owner().equals(node))
                .findFirst();
    }

    private Link link(Relation relation, NodeRef node, String detail) {
        String figures = size(node) == Tree.ABSENT
                ? "no size"
                : BYTES.format(size(node)) + ", charged " + BYTES.format(effective(node));
        return new Link(relation, node, NodeNames.inProcess(capture, snapshot, node) + " (" + figures + detail + ")");
    }

    private long uncharged(NodeRef node) {
        return size(node) - effective(node);
    }

    private long size(NodeRef node) {
        return snapshot.value(node, Metric.SIZE);
    }

    private long effective(NodeRef node) {
        return snapshot.value(node, Metric.EFFECTIVE_SIZE);
    }
}
