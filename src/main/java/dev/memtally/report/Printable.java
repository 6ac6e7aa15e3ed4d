package dev.memtally.report;

import dev.memtally.model.NodePath;
import java.io.IOException;
import java.io.Writer;
import java.util.HexFormat;

/**
 * Keeps text from an input from driving a terminal or reordering what is shown around it. Such characters are written
 * as in JSON, so the same guard serves every output format and loses nothing.
 */
public final class Printable {
    private Printable() {}

    /** The text for one line: its tabs and line ends are made visible too, as is a backslash that passes for ours. */
    public static String line(String text) {
        var safe = new StringBuilder(text.length());
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (isControl(c) || NodePath.hasCodeAt(text, at)) {
                safe.append(escaped(c));
            } else {
                safe.append(c);
            }
        }
        return safe.toString();
    }

    /** A writer that lets no control character through but tab and line feed. It is best given large pieces. */
    public static Writer writer(Writer out) {
        return new Writer() {
            @Override
            public void write(char[] text, int offset, int length) throws IOException {
                int start = offset;
                for (int at = offset; at < offset + length; at++) {
                    char c = text[at];
                    if (isControl(c) && c != '\t' && c != '\n') {
                        out.write(text, start, at - start);
                        out.write(escaped(c));
                        start = at + 1;
                    }
                }
                out.write(text, start, offset + length - start);
            }

            @Override
            public void flush() throws IOException {
                out.flush();
            }

            @Override
            public void close() throws IOException {
                out.close();
            }
        };
    }

    private static boolean isControl(char c) {
        return c <= 0x9f ? Character.isISOControl(c) : isLayoutControl(c);
    }

    /** The line and paragraph separators, and the marks, overrides and isolates of bidirectional text. */
    private static boolean isLayoutControl(char c) {
        return c == 0x061c
                || c == 0x200e
                || c == 0x200f
                || (c >= 0x2028 && c <= 0x202e)
                || (c >= 0x2066 && c <= 0x2069);
    }

    private static String escaped(char c) {
        return "\\u" + HexFormat.of().toHexDigits(c);
    }
}
