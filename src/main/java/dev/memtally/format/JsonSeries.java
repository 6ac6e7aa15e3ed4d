package dev.memtally.format;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/**
 * Reads a format in which one JSON document is one snapshot. A file may have several: one after another, as a script
 * that polls appends them, or in an array, as {@code jq --slurp} makes it. A broken one is left out, unless no other is
 * sound.
 */
public final class JsonSeries<T> {
    private static final String LEFT_OUT = "A snapshot in the series is cut off or damaged, and is left out.";
    private static final String REST_LEFT_OUT =
            "The array of snapshots is cut off or damaged, and the rest of it is left out.";

    private final Input input;
    private final SeriesSplitter splitter;
    private final Function<JsonParser, T> parse;
    private final Consumer<T> keep;
    private boolean hasSoundDocument;
    private @Nullable InputException firstFault;

    private JsonSeries(Input input, Function<JsonParser, T> parse, Consumer<T> keep) {
        this.input = input;
        this.splitter = new SeriesSplitter(input);
        this.parse = parse;
        this.keep = keep;
    }

    /**
     * Reads all the documents of an input.
     *
     * @param parse reads the value at the current token, and may fail with {@link Json#fault}
     * @param keep is given each document that proves whole, in the order of the file
     */
    public static <T> void read(Input input, Function<JsonParser, T> parse, Consumer<T> keep) throws IOException {
        new JsonSeries<>(input, parse, keep).readParts();
    }

    private void readParts() throws IOException {
        if (startsWithinDocument(input.head())) {
            input.diagnostics().lost("line 1", LEFT_OUT);
        }
        JsonFactory factory = factoryFor(input.head());
        while (splitter.nextPart()) {
            try (JsonParser parser = factory.createParser(ObjectReadContext.empty(), splitter)) {
                if (parser.nextToken() == JsonToken.START_ARRAY) {
                    readArray(parser);
                } else {
                    readSequence(parser);
                }
            } catch (JacksonException fault) {
                noteBroken(fault);
            }
        }
        if (!hasSoundDocument) {
            throw firstFault != null ? firstFault : input.error("an empty capture");
        }
    }

    private void readArray(JsonParser parser) throws IOException {
        try {
            while (Json.nextElement(parser)) {
                accept(parseDocument(parser));
            }
        } catch (JacksonException fault) {
            noteBroken(fault, placeOf(fault), REST_LEFT_OUT);
            return;
        }
        if (isFollowedByAnother(parser)) {
            readSequence(parser);
        }
    }

    private void readSequence(JsonParser parser) throws IOException {
        for (boolean hasMore = parser.hasCurrentToken(); hasMore; ) {
            T document = parseDocument(parser);
            hasMore = isFollowedByAnother(parser);
            accept(document);
        }
    }

    /** Jackson does not say where a limit was passed. */
    private T parseDocument(JsonParser parser) {
        try {
            return parse.apply(parser);
        } catch (StreamConstraintsException limit) {
            throw Json.fault(parser, Json.causeOf(limit));
        }
    }

    private void accept(T document) {
        hasSoundDocument = true;
        keep.accept(document);
    }

    /** Fails if the document's line goes on with more JSON, since a stray brace has then ended the document early. */
    private boolean isFollowedByAnother(JsonParser parser) throws IOException {
        int lastLine = parser.currentTokenLocation().getLineNr();
        try {
            JsonToken next = parser.nextToken();
            if (next != null && next != JsonToken.START_OBJECT && next != JsonToken.VALUE_STRING) {
                throw Json.fault(parser, "expected nothing after the end of the JSON");
            }
            return next != null;
        } catch (JacksonException fault) {
            if (!splitter.endsAsJson()) {
                input.diagnostics().warn(placeOf(fault), "Text after the JSON is left out.");
            } else if (fault.getLocation() == null || fault.getLocation().getLineNr() == lastLine) {
                throw fault;
            } else {
                noteBroken(fault);
            }
            return false;
        }
    }

    private void noteBroken(JacksonException fault) throws IOException {
        // A cut line shows only at the start of the next one.
        boolean isCut = fault instanceof UnexpectedEndOfInputException;
        noteBroken(fault, isCut ? "line " + (splitter.linesAbovePart() + 1) : placeOf(fault), LEFT_OUT);
    }

    private void noteBroken(JacksonException fault, String place, String message) throws IOException {
        if (fault.getCause() instanceof IOException unreadable) {
            throw unreadable;
        }
        if (firstFault == null) {
            firstFault = input.error(placeOf(fault), Json.causeOf(fault));
        }
        input.diagnostics().lost(place, message);
    }

    private String placeOf(JacksonException fault) {
        return Json.placeOf(fault, splitter.linesAbovePart());
    }

    /** The DevTools console prints a string that has double quotes between single ones. */
    private static JsonFactory factoryFor(Head head) {
        return head.bytes()[head.jsonStart()] == '\''
                ? Json.FACTORY
                        .rebuild()
                        .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES)
                        .build()
                : Json.FACTORY;
    }

    /** What is above the first document passes for a notice, but may be the end of one that lost its start. */
    private static boolean startsWithinDocument(Head head) {
        String above = new String(head.bytes(), 0, head.jsonStart(), StandardCharsets.UTF_8).strip();
        return above.endsWith("]}") || above.endsWith("}}");
    }
}
