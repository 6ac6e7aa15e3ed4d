package dev.memtally.analysis;

import dev.memtally.model.Capture;
import dev.memtally.model.NodePath;
import dev.memtally.model.NodeRef;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Set;
import java.util.function.UnaryOperator;

/** How a node is called in a sentence. */
public final class NodeNames {
    private static final int FRAMES_SHOWN = 3;

    /** Levels of Chromium's allocators that tell a reader nothing. */
    private static final Set<String> SCAFFOLDING = Set.of("allocated_objects", "partitions", "allocator", "buckets");

    private NodeNames() {}

    /** {@code malloc/partitions in Renderer 6030}, or for a root {@code Heap of Renderer 6030}. */
    public static String inProcess(Capture capture, Snapshot snapshot, NodeRef node) {
        String name = of(snapshot, node);
        if (node.pid() == ProcessInfo.ALL) {
            return node.path().isRoot() ? name : name + " in " + node.view().label();
        }
        return name
                + (node.path().isRoot() ? " of " : " in ")
                + capture.process(node.pid()).titleWithPid();
    }

    /** The path by its labels. A stack is cut to its innermost frames: {@code malloc ← Grow ← Append}. */
    public static String of(Snapshot snapshot, NodeRef node) {
        return of(node.view(), node.path(), labelsOf(snapshot, node));
    }

    public static String of(View view, NodePath path, UnaryOperator<String> labels) {
        if (path.isRoot()) {
            return view == View.OS ? "Memory" : view.label();
        }
        var names = new ArrayList<>(path.names().stream().map(labels).toList());
        if (view != View.HEAP) {
            // A mapping's name may be a path itself.
            return String.join(names.stream().anyMatch(name -> name.contains("/")) ? " › " : "/", names);
        }
        if (names.size() > 1) {
            names.remove(view.remainderName());
        }
        Collections.reverse(names);
        return String.join(" ← ", names.subList(0, Math.min(FRAMES_SHOWN, names.size())));
    }

    /** For a finding: the innermost frame, a file's name, or the ends of a path, as in {@code partition_alloc/…/array_buffer}. */
    public static String brief(Snapshot snapshot, NodeRef node) {
        NodePath path = node.path();
        while (path.names().size() > 1 && saysNothing(node.view(), path.name())) {
            path = path.parent();
        }
        UnaryOperator<String> labels = labelsOf(snapshot, node);
        if (path.isRoot()) {
            return of(node.view(), path, labels);
        }
        String last = labels.apply(path.name());
        if (node.view() == View.HEAP) {
            return last;
        }
        if (last.startsWith("/") && !last.startsWith("/dev/") && !last.endsWith("/")) {
            return last.substring(last.lastIndexOf('/') + 1);
        }
        return of(
                node.view(),
                path.names().size() <= 2 ? path : NodePath.of(path.names().get(0), "…", path.name()),
                labels);
    }

    private static boolean saysNothing(View view, String name) {
        return (name.startsWith("<") && name.endsWith(">")) || (view == View.ALLOCATORS && SCAFFOLDING.contains(name));
    }

    private static UnaryOperator<String> labelsOf(Snapshot snapshot, NodeRef node) {
        return snapshot.tree(node.pid(), node.view()).map(Tree::labels).orElse(UnaryOperator.identity());
    }
}
