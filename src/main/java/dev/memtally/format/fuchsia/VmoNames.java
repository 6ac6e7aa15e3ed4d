package dev.memtally.format.fuchsia;

import dev.memtally.model.NodePath;
import java.util.List;

/** A capture's VMO names, each with the group that ffx shows it under. */
final class VmoNames {
    private static final String UNNAMED = "[unnamed]";
    private static final String DIGITS = "0123456789";
    private static final String HEX_DIGITS = "0123456789abcdef";

    private final List<String> names;
    private final String[] groups;

    VmoNames(List<String> names) {
        this.names = names;
        groups = new String[names.size()];
        for (int index = 0; index < groups.length; index++) {
            groups[index] = groupOf(names.get(index));
        }
    }

    int size() {
        return groups.length;
    }

    String name(int index) {
        return names.get(index);
    }

    String group(int index) {
        return groups[index];
    }

    /** Whether the name says more than its group does, and so has a row below it. */
    boolean isBelowGroup(int index) {
        return !groups[index].equals(name(index)) && !groups[index].equals(UNNAMED);
    }

    /** Where VMOs of that name are in a process's tree. */
    NodePath path(int index) {
        return isBelowGroup(index) ? NodePath.of(group(index), name(index)) : NodePath.of(group(index));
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
