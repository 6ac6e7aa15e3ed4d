package dev.memtally.format.chromium.json;

import dev.memtally.format.Json;
import dev.memtally.format.chromium.NameCache;
import dev.memtally.format.chromium.TraceNames;
import dev.memtally.format.chromium.graph.AllocatorPath;
import dev.memtally.format.chromium.graph.Listing;
import dev.memtally.model.Unit;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Reads allocator nodes and edges, which are nearly all the bytes of a JSON trace. */
final class JsonAllocators {
    private static final JsonKeys NODE = new JsonKeys("attrs", "guid", "flags");
    private static final int ATTRIBUTES = 0;
    private static final int GUID = 1;
    private static final int WEAK_FLAG = 1;

    private static final JsonKeys ATTRIBUTE = new JsonKeys("type", "units", "value");
    private static final int TYPE = 0;
    private static final int UNITS = 1;

    private static final JsonKeys EDGE = new JsonKeys("source", "target", "importance", "type");
    private static final int SOURCE = 0;
    private static final int TARGET = 1;
    private static final int IMPORTANCE = 2;

    private final TraceNames names;
    private final NameCache<AllocatorPath> paths;
    private final Listing.Builder listing;
    private final AllocatorKeys nodeNames = new AllocatorKeys();

    JsonAllocators(TraceNames names, Listing.Builder listing) {
        this.names = names;
        this.paths = names.ofThisThread().allocators();
        this.listing = listing;
    }

    /** Returns whether the current value is an object of nodes. */
    boolean readNodes(JsonParser parser) {
        if (!Json.entersObject(parser)) {
            return false;
        }
        while (nodeNames.next(parser)) {
            readNode(parser, nodeNames.lookUpIn(paths));
        }
        return true;
    }

    /** Returns whether the current value is an array of edges. */
    boolean readEdges(JsonParser parser) {
        if (!parser.isExpectedStartArrayToken()) {
            return false;
        }
        while (Json.nextElement(parser)) {
            readEdge(parser);
        }
        return true;
    }

    // "cc/tile":{"guid":"b1","flags":1,"attrs":{...}}
    private void readNode(JsonParser parser, AllocatorPath path) {
        Json.expectObject(parser, "an allocator");
        for (int key = NODE.next(parser); key != JsonKeys.END; key = NODE.next(parser)) {
            switch (key) {
                case ATTRIBUTES -> readAttributes(parser);
                case GUID -> listing.guid(guidOf(parser));
                default -> listing.weak((parser.skipChildren().getValueAsLong() & WEAK_FLAG) != 0);
            }
        }
        listing.addNode(path);
    }

    private void readAttributes(JsonParser parser) {
        if (Json.entersObject(parser)) {
            for (String name = Json.nextKey(parser); name != null; name = Json.nextKey(parser)) {
                readAttribute(parser, name);
            }
        }
    }

    // "size":{"type":"scalar","units":"bytes","value":"40000"}
    private void readAttribute(JsonParser parser, String name) {
        Json.expectObject(parser, "an attribute");
        boolean isScalar = false;
        boolean isBytes = false;
        long number = Hex.INVALID;
        String text = "";
        for (int key = ATTRIBUTE.next(parser); key != JsonKeys.END; key = ATTRIBUTE.next(parser)) {
            switch (key) {
                case TYPE -> isScalar = is(parser, "scalar");
                case UNITS -> isBytes = is(parser, "bytes");
                default -> {
                    number = Hex.of(parser);
                    // The type may yet follow.
                    text = isScalar && number != Hex.INVALID ? text : parser.getValueAsString("");
                }
            }
        }
        if (number != Hex.INVALID && (isScalar || isBytes)) {
            listing.number(name, isBytes ? Unit.BYTES : Unit.COUNT, number);
        } else {
            listing.text(name, names.shared(text));
        }
    }

    // {"source":"b1","target":"f1","importance":2,"type":"ownership"}
    private void readEdge(JsonParser parser) {

        long source = Hex.INVALID;
        long target = Hex.INVALID;
        int importance = 0;
        boolean isOwnership = false;
        for (int key = EDGE.firstOfElement(parser, "an edge"); key != JsonKeys.END; key = EDGE.next(parser)) {
            switch (key) {
                case SOURCE -> source = guidOf(parser);
                case TARGET -> target = guidOf(parser);
                case IMPORTANCE -> importance = parser.skipChildren().getValueAsInt();
                default -> isOwnership = is(parser, "ownership");
            }
        }
        if (isOwnership) {
            listing.addEdge(source, target, importance);
        }
    }

    /** Chromium's guids are hex, but any string may be one. */
    private static long guidOf(JsonParser parser) {
        long guid = Hex.of(parser);
        return guid != Hex.INVALID ? guid : hashOf(parser.getValueAsString(""));
    }

    /** FNV-1a. */
    private static long hashOf(String text) {
        long hash = 0xcbf29ce484222325L;
        for (int at = 0; at < text.length(); at++) {
            hash = (hash ^ text.charAt(at)) * 0x100000001b3L;
        }
        return hash;
    }

    /** Whether the current value is that word, without making a string of it. */
    private static boolean is(JsonParser parser, String word) {
        if (!parser.hasToken(JsonToken.VALUE_STRING)) {
            parser.skipChildren();
            return false;
        }
        char[] text = parser.getStringCharacters();
        int offset = parser.getStringOffset();
        boolean isSame = parser.getStringLength() == word.length();
        for (int at = 0; isSame && at < word.length(); at++) {
            isSame = text[offset + at] == word.charAt(at);
        }
        return isSame;
    }
}
