package dev.memtally.ui.chart;

import dev.memtally.model.NodeRef;
import dev.memtally.model.View;
import dev.memtally.ui.theme.CategoryColors;
import dev.memtally.ui.theme.Swatch;
import java.util.List;

/** The one rule by which every chart colours a node, so that a colour means the same in all of them. */
public final class NodeColors {
    private NodeColors() {}

    /** A root has its process's colour. Others have that of their top-level node or, for GPU memory, of their type. */
    public static Swatch of(CategoryColors colors, NodeRef node) {
        List<String> names = node.path().names();
        if (names.isEmpty()) {
            return colors.ofProcess(node.pid());
        }
        List<String> category = node.view() == View.GPU
                ? names.subList(Math.max(0, names.size() - 2), names.size())
                : names.subList(0, 1);
        return colors.of(node.view(), String.join("/", category));
    }
}
