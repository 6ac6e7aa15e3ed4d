package dev.memtally.report.export;

import com.carrotsearch.hppc.IntStack;
import dev.memtally.model.Tree;
import java.io.IOException;
import java.util.function.IntFunction;

/** Visits a tree's nodes depth first with their paths, holding only the current path in memory. */
final class PathWalk {
    interface Visitor {
        /** The root's path is empty. */
        void visit(int node, String path) throws IOException;
    }

    private PathWalk() {}

    static void walk(Tree tree, char separator, IntFunction<String> segment, Visitor visitor) throws IOException {
        var path = new StringBuilder();
        int[] pathLengths = new int[tree.size()];
        IntStack pending = IntStack.from(Tree.ROOT);
        while (!pending.isEmpty()) {
            int node = pending.pop();
            if (node != Tree.ROOT) {
                path.setLength(pathLengths[tree.parent(node)]);
                if (tree.parent(node) != Tree.ROOT) {
                    path.append(separator);
                }
                pathLengths[node] = path.append(segment.apply(node)).length();
            }
            visitor.visit(node, path.toString());
            int[] children = tree.children(node);
            for (int index = children.length - 1; index >= 0; index--) {
                pending.push(children[index]);
            }
        }
    }
}
