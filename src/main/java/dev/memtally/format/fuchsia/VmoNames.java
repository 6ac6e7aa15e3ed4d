package dev.memtally.format.fuchsia;

import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import java.util.Arrays;
import java.util.List;

/**
 * A capture's VMO names, under the groups that ffx shows. Each name has a place: a node in one tree of all the groups
 * and the names below them, of which every process's tree is a part.
 */
final class VmoNames {
    private static final String UNNAMED = "[unnamed]";
    private static final String DIGITS = "0123456789";
    private static final String HEX_DIGITS = "0123456789abcdef";

    private final List<String> names;
    private final int[] placeOfName;
    private final Tree places;

    VmoNames(List<String> names) {
        this.names = names;
        var tree = new TreeBuilder(names.size());
        placeOfName = new int[names.size()];
        Arrays.setAll(placeOfName, index -> place(names.get(index), tree));
        places = tree.build();
    }

    String name(int index) {
        return names.get(index);
    }

    Tree places() {
        return places;
    }

    int place(int index) {
        return placeOfName[index];
    }

    /** The place of the name's group. */
    int group(int index) {
        int parent = places.parent(placeOfName[index]);
        return parent == Tree.ROOT ? placeOfName[index] : parent;
    }

    /** A name that says no more than its group has no row below it. */
    private static int place(String name, TreeBuilder tree) {
        String group = groupOf(name);
        int node = tree.child(Tree.ROOT, group);
        return group.equals(name) || group.equals(UNNAMED) ? node : tree.child(node, name);
    }

    /** The rules are ffx's, in its order. A name that fits none is a group of its own. */
    static String groupOf(String untrimmed) {
        String name = untrimmed.strip();
        if (name.contains("ld.so.1-internal-heap") || name.startsWith("stack: msg of")) {
            return "[process-bootstrap]";
        } else if (isNumbered(name, "blob-", HEX_DIGITS)) {
            return "[blobs]";
        } else if (isNumbered(name, "inactive-blob-", HEX_DIGITS)) {
            return "[inactive blobs]";
        } else if (isStack(name)) {
            return "[stacks]";
        } else if (isSegment(name, "data")) {
            return "[data]";
        } else if (isSegment(name, "bss")) {
            return "[bss]";
        } else if (name.startsWith("relro:")) {
            return "[relro]";
        } else if (name.isEmpty()) {
            return UNNAMED;
        } else if (name.startsWith("scudo:")) {
            return "[scudo]";
        } else if (name.contains(".so")) {
            return "[bootfs-libraries]";
        } else if (name.startsWith("stack_and_tls:")) {
            return "[bionic-stack]";
        } else if (name.startsWith("ext4!")) {
            return "[ext4]";
        } else if (name.startsWith("dalvik-")) {
            return "[dalvik]";
        } else if (name.equals("bootfs") || name.startsWith("bootfs:")) {
            return "[bootfs]";
        } else if (isNumbered(name, "restricted_state_vmo:", DIGITS)) {
            return "[restricted_state_vmo]";
        }
        return untrimmed;
    }

    // thrd_t:0x1f3a/TLS=0x618
    private static boolean isStack(String name) {
        return name.startsWith("thrd_t:0x")
                || name.contains("initial-thread")
                || name.contains("pthread_t:0x")
                || name.contains("pthread_create:0x");
    }

    // blob-0a1b2c3d
    private static boolean isNumbered(String name, String prefix, String digits) {
        return name.startsWith(prefix)
                && name.length() > prefix.length()
                && endOfRun(name, prefix.length(), digits) == name.length();
    }

    // data:libc.so   data0:libc.so
    private static boolean isSegment(String name, String kind) {
        return name.startsWith(kind) && name.startsWith(":", endOfRun(name, kind.length(), DIGITS));
    }

    private static int endOfRun(String name, int start, String allowed) {
        int at = start;
        while (at < name.length() && allowed.indexOf(name.charAt(at)) >= 0) {
            at++;
        }
        return at;
    }
}
