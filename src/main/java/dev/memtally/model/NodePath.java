package dev.memtally.model;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** The names that lead from a tree's root to a node. It is the node's identity from one snapshot to the next. */
public record NodePath(List<String> names) {
    public static final NodePath ROOT = new NodePath(List.of());

    private static final int CODE_LENGTH = 6;

    public NodePath {
        names = List.copyOf(names);
    }

    public static NodePath of(String... names) {
        return new NodePath(List.of(names));
    }

    /** The inverse of {@link #toString}, and of what output makes of a control character. */
    public static NodePath parse(String text) {
        if (text.equals(".")) {
            return ROOT;
        }
        var names = new ArrayList<String>();
        var name = new StringBuilder();
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c == '/') {
                names.add(name.toString());
                name.setLength(0);
            } else if (hasCodeAt(text, at)) {
                name.append((char) HexFormat.fromHexDigits(text, at + 2, at + CODE_LENGTH));
                at += CODE_LENGTH - 1;
            } else if (c == '\\' && at + 1 < text.length()) {
                name.append(unescaped(text.charAt(++at)));
            } else {
                name.append(c);
            }
        }
        names.add(name.toString());
        return new NodePath(names);
    }

    /** One name as it is written in a path. */
    public static String escape(String name) {
        if (name.equals(".")) {
            return "\\.";
        }
        return name.replace("\\", "\\\\")
                .replace("/", "\\/")
                .replace("\t", "\\t")
                .replace("\r", "\\r")
                .replace("\n", "\\n");
    }

    /** Whether a backslash, a {@code u} and four hex digits start there, which stand for a character as in JSON. */
    public static boolean hasCodeAt(String text, int at) {
        return text.startsWith("\\u", at)
                && at + CODE_LENGTH <= text.length()
                && text.substring(at + 2, at + CODE_LENGTH).chars().allMatch(HexFormat::isHexDigit);
    }

    public boolean isRoot() {
        return names.isEmpty();
    }

    /** The last name; empty for the root. */
    public String name() {
        return isRoot() ? "" : names.get(names.size() - 1);
    }

    /** The root is its own parent. */
    public NodePath parent() {
        return isRoot() ? this : new NodePath(names.subList(0, names.size() - 1));
    }

    public NodePath child(String name) {
        var longer = new ArrayList<>(names);
        longer.add(name);
        return new NodePath(longer);
    }

    /** Whether this is {@code ancestor} or lies below it. */
    public boolean startsWith(NodePath ancestor) {
        return names.size() >= ancestor.names.size()
                && names.subList(0, ancestor.names.size()).equals(ancestor.names);
    }

    /** Escaped names joined by slashes, or a dot for the root. */
    @Override
    public String toString() {
        return isRoot()
                ? "."
                : String.join("/", names.stream().map(NodePath::escape).toList());
    }

    private static char unescaped(char escaped) {
        return switch (escaped) {
            case 't' -> '\t';
            case 'r' -> '\r';
            case 'n' -> '\n';
            default -> escaped;
        };
    }
}
