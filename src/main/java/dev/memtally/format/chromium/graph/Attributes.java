package dev.memtally.format.chromium.graph;

import com.carrotsearch.hppc.ByteArrayList;
import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import dev.memtally.model.Attribute;
import dev.memtally.model.Unit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What the nodes of one listing say beside their size, kept as columns and put into words when asked for. */
final class Attributes {
    private static final byte BYTES = 0;
    private static final byte NUMBER = 1;

    /** The value is an index into the texts. */
    private static final byte TEXT = 2;

    private final int[] nodes;
    private final String[] names;
    private final byte[] kinds;
    private final long[] values;
    private final String[] texts;

    private Attributes(Builder builder) {
        nodes = builder.nodes.toArray();
        names = builder.names.toArray(new String[0]);
        kinds = builder.kinds.toArray();
        values = builder.values.toArray();
        texts = builder.texts.toArray(new String[0]);
    }

    List<Attribute> of(int node) {
        int at = Arrays.binarySearch(nodes, node);
        if (at < 0) {
            return List.of();
        }
        while (at > 0 && nodes[at - 1] == node) {
            at--;
        }
        var found = new ArrayList<Attribute>();
        for (; at < nodes.length && nodes[at] == node; at++) {
            found.add(new Attribute(names[at], textOf(kinds[at], values[at])));
        }
        return found;
    }

    private String textOf(byte kind, long value) {
        if (kind == TEXT) {
            return texts[(int) value];
        }
        return value < 0 ? Long.toUnsignedString(value) : (kind == BYTES ? Unit.BYTES : Unit.COUNT).format(value);
    }

    /** Takes the attributes in the order of their nodes. */
    static final class Builder {
        private final IntArrayList nodes = new IntArrayList();
        private final List<String> names = new ArrayList<>();
        private final ByteArrayList kinds = new ByteArrayList();
        private final LongArrayList values = new LongArrayList();
        private final List<String> texts = new ArrayList<>();

        void addNumber(int node, String name, Unit unit, long value) {
            add(node, name, unit == Unit.BYTES ? BYTES : NUMBER, value);
        }

        void addText(int node, String name, String text) {
            add(node, name, TEXT, texts.size());
            texts.add(text);
        }

        Attributes build() {
            return new Attributes(this);
        }

        void clear() {
            nodes.elementsCount = 0;
            names.clear();
            kinds.elementsCount = 0;
            values.elementsCount = 0;
            texts.clear();
        }

        private void add(int node, String name, byte kind, long value) {
            nodes.add(node);
            names.add(name);
            kinds.add(kind);
            values.add(value);
        }
    }
}
