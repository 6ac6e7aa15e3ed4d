package dev.memtally.format;

import dev.memtally.model.Limits;
import dev.memtally.model.Unit;
import java.io.InputStream;
import java.io.Reader;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.InputCoercionException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;

/** Jackson's streaming parser, set to our limits, and its faults in our words. */
public final class Json {
    public static final JsonFactory FACTORY = JsonFactory.builder()
            .disable(TokenStreamFactory.Feature.CHARSET_DETECTION)
            // All parsers share Jackson's table of names, so keys that collide in one file could make it refuse
            // the next. With this it grows instead.
            .disable(TokenStreamFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Limits.MAX_JSON_NESTING)
                    .maxNameLength(Limits.MAX_NAME_CHARS)
                    .build())
            .build();

    private Json() {}

    public static JsonParser parser(InputStream utf8) {
        return FACTORY.createParser(ObjectReadContext.empty(), utf8);
    }

    public static JsonParser parser(Reader text) {
        return FACTORY.createParser(ObjectReadContext.empty(), text);
    }

    public static JsonParser parser(String text) {
        return FACTORY.createParser(ObjectReadContext.empty(), text);
    }

    public static JsonParser parser(byte[] utf8, int offset, int length) {
        return FACTORY.createParser(ObjectReadContext.empty(), utf8, offset, length);
    }

    /** Moves to the value of an object's next key, and returns the key; null at the object's end. */
    public static @Nullable String nextKey(JsonParser parser) {
        String key = parser.nextName();
        if (key != null) {
            parser.nextToken();
        }
        return key;
    }

    /** Moves to an array's next element; false at its end. */
    public static boolean nextElement(JsonParser parser) {
        return parser.nextToken() != JsonToken.END_ARRAY;
    }

    /** Whether the current value is an object. Anything else is skipped. */
    public static boolean entersObject(JsonParser parser) {
        if (parser.isExpectedStartObjectToken()) {
            return true;
        }
        parser.skipChildren();
        return false;
    }

    public static boolean isNull(JsonParser parser) {
        return parser.hasToken(JsonToken.VALUE_NULL);
    }

    /** Fails unless the current value is an object, naming it as {@code what}. */
    public static void expectObject(JsonParser parser, String what) {
        if (!parser.isExpectedStartObjectToken()) {
            throw fault(parser, "expected " + what + " to be an object");
        }
    }

    /** Fails unless the current value is an array, naming it as {@code what}. */
    public static void expectArray(JsonParser parser, String what) {
        if (!parser.isExpectedStartArrayToken()) {
            throw fault(parser, "expected " + what + " to be an array");
        }
    }

    /** For the end of an object, by when a key should have come. */
    public static <T> T required(JsonParser parser, @Nullable T value, String owner, String key) {
        if (value == null) {
            throw fault(parser, owner + " has no \"" + key + "\"");
        }
        return value;
    }

    /** Fails unless the current token is that one, saying what was expected, such as {@code Vmos to be an array}. */
    public static void expect(JsonParser parser, JsonToken token, String what) {
        if (parser.currentToken() != token) {
            throw fault(parser, "expected " + what);
        }
    }

    /** A fault in the content at the current token. The opener reports it like one in the syntax, with its place. */
    public static JacksonException fault(JsonParser parser, String cause) {
        return new StreamReadException(parser, cause, parser.currentTokenLocation());
    }

    /** {@code line 3, column 14}. */
    public static String placeOf(JacksonException fault) {
        return placeOf(fault, 0);
    }

    /** For a parser that started some whole lines into its input. */
    public static String placeOf(JacksonException fault, long linesAbove) {
        TokenStreamLocation at = fault.getLocation();
        return at == null || at.getLineNr() < 1
                ? "in the JSON"
                : "line " + (linesAbove + at.getLineNr()) + ", column " + at.getColumnNr();
    }

    /** Jackson's message, less its remarks to programmers. */
    public static String causeOf(JacksonException fault) {
        String message = String.valueOf(fault.getOriginalMessage());
        if (fault instanceof UnexpectedEndOfInputException || message.startsWith("Unexpected end-of-input")) {
            return "the JSON ends before it is complete, so the file is probably cut off";
        }
        if (fault instanceof InputCoercionException && message.contains("out of range")) {
            return "a number is too large";
        }
        if (fault instanceof StreamConstraintsException) {
            return limitIn(message);
        }
        return Remarks.PATTERN.matcher(message).replaceAll("");
    }

    // Name length (60000) exceeds the maximum allowed (50000, from `StreamReadConstraints.getMaxNameLength()`)
    private static String limitIn(String message) {
        StreamReadConstraints limits = FACTORY.streamReadConstraints();
        if (message.startsWith("Document nesting")) {
            return "the JSON is nested deeper than the limit of " + Unit.countOf(limits.getMaxNestingDepth(), "level");
        }
        if (message.startsWith("Name")) {
            return "a name is longer than the limit of " + Unit.countOf(limits.getMaxNameLength(), "character");
        }
        if (message.startsWith("Number")) {
            return "a number is longer than the limit of " + Unit.countOf(limits.getMaxNumberLength(), "digit");
        }
        return Remarks.PATTERN.matcher(message).replaceAll("");
    }

    /** Apart, so that it is compiled only when there is a fault. */
    private static final class Remarks {
        static final Pattern PATTERN = Pattern.compile(
                ", from `[^`]*`| \\((?:for \\w+ starting|start marker) at .*|[:;,(]? ?[^:;,(]*Feature.*");
    }
}
