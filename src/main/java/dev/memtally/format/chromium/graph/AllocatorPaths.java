package dev.memtally.format.chromium.graph;

import dev.memtally.model.Limits;
import dev.memtally.model.Unit;
import java.util.HashMap;
import java.util.Map;

/** Gives each distinct node name of a trace one path, from any thread, so that all its trees share their names. */
public final class AllocatorPaths {
    private final AllocatorPath root = new AllocatorPath(0, null, "", 0, false);
    private final AllocatorPath global = new AllocatorPath(1, null, "global", 0, true);
    private final Map<String, AllocatorPath> parents = new HashMap<>();
    private final Map<Step, AllocatorPath> byStep = new HashMap<>();

    /** The path of a name such as {@code malloc/allocated_objects}. */
    public synchronized AllocatorPath of(String fullName) {
        int slash = fullName.lastIndexOf('/');
        AllocatorPath parent = slash < 0 ? root : parents.computeIfAbsent(fullName.substring(0, slash), this::walk);
        return child(parent, fullName.substring(slash + 1));
    }

    private AllocatorPath walk(String fullName) {
        AllocatorPath path = root;
        for (String name : fullName.split("/", -1)) {
            path = child(path, name);
        }
        return path;
    }

    private AllocatorPath child(AllocatorPath parent, String name) {
        if (parent.id() == root.id() && name.equals(global.name())) {
            return global;
        }
        if (parent.depth() >= Limits.MAX_TREE_DEPTH) {
            throw new Limits.ExceededException(
                    "an allocator name has more than the limit of " + Unit.countOf(Limits.MAX_TREE_DEPTH, "level"));
        }
        var path = new AllocatorPath(byStep.size() + 2, parent, name, parent.depth() + 1, parent.isGlobal());
        AllocatorPath known = byStep.putIfAbsent(new Step(parent.id(), name), path);
        return known != null ? known : path;
    }

    /**
     * A record's own equals and hashCode take longer to link than a small trace takes to read. Having an order keeps a
     * map quick when names share a hash code.
     */
    private record Step(int parentId, String name) implements Comparable<Step> {
        @Override
        public int compareTo(Step other) {
            return parentId != other.parentId ? Integer.compare(parentId, other.parentId) : name.compareTo(other.name);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Step step && parentId == step.parentId && name.equals(step.name);
        }

        @Override
        public int hashCode() {
            return parentId * 0x9E3779B1 + name.hashCode();
        }
    }
}
