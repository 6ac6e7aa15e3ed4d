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
import java.util.function.UnaryOperator;

/** How a node is called in a sentence. */
public final class NodeNames {
    private static final int FRAMES_SHOWN = 3;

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

    /** For a headline: the innermost frame, or the ends of a path, as in {@code partition_alloc/…/array_buffer}. */
    public static String brief(Snapshot snapshot, NodeRef node) {
        NodePath path = node.path();
        // A name such as <unspecified> says nothing.
        while (path.names().size() > 1
                && path.name().startsWith("<")
                && path.name().endsWith(">")) {
            path = path.parent();
        }
        UnaryOperator<String> labels = labelsOf(snapshot, node);
        if (path.names().size() <= 1
                || (node.view() != View.HEAP && path.names().size() == 2)) {
            return of(node.view(), path, labels);
        }
        return node.view() == View.HEAP
                ? labels.apply(path.name())
                : of(node.view(), NodePath.of(path.names().get(0), "…", path.name()), labels);
    }

    private static UnaryOperator<String> labelsOf(Snapshot snapshot, NodeRef node) {
        return snapshot.tree(node.pid(), node.view()).map(Tree::labels).orElse(UnaryOperator.identity());
    }
}
