package dev.memtally.format.fuchsia;

import com.google.re2j.PatternSyntaxException;
import dev.memtally.format.Diagnostics;
import dev.memtally.format.Input;
import dev.memtally.format.InputException;
import dev.memtally.format.Json;
import dev.memtally.format.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/**
 * Parses bucket definitions. A criterion is an RE2 expression for the whole name, or an array of literal prefixes.
 *
 * <pre>
 * [{"name":"Blobs","process":"fxfs\\.cm","vmo":"blob-.*"}, {"name":"Web","process":["chrome:"],"vmo":[]}]
 * </pre>
 */
final class DefinitionParser {
    private static final Predicate<String> ANY = NamePatterns.startingWith(List.of());

    private final Diagnostics diagnostics;

    /** Each capture of a series repeats the definitions. */
    private final Map<String, Predicate<String>> compiled = new HashMap<>();

    DefinitionParser(Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
    }

    List<BucketDefinition> readFile(Source file) throws InputException {
        try (Input input = Input.open(file);
                JsonParser parser = Json.parser(input.jsonText())) {
            parser.nextToken();
            List<BucketDefinition> definitions = read(parser);
            if (parser.nextToken() != null) {
                throw Json.fault(parser, "expected nothing after the array of bucket definitions");
            }
            return definitions;
        } catch (JacksonException fault) {
            throw new InputException(file.name(), Json.placeOf(fault), Json.causeOf(fault));
        } catch (IOException failure) {
            throw InputException.of(file.name(), failure);
        }
    }

    List<BucketDefinition> read(JsonParser parser) {
        Json.expectArray(parser, "the bucket definitions");
        var definitions = new ArrayList<BucketDefinition>();
        while (Json.nextElement(parser)) {
            readOne(parser, definitions);
        }
        return definitions;
    }

    private void readOne(JsonParser parser, List<BucketDefinition> definitions) {
        Json.expectObject(parser, "a bucket definition");
        String name = null;
        Predicate<String> process = null;
        Predicate<String> vmo = null;
        boolean needsPrincipal = false;
        for (String key = Json.nextKey(parser); key != null; key = Json.nextKey(parser)) {
            needsPrincipal |= key.equals("principal");
            switch (key) {
                case "name" -> name = Values.text(parser, "a bucket's name");
                case "process" -> process = readCriterion(parser);
                case "vmo" -> vmo = readCriterion(parser);
                default -> parser.skipChildren();
            }
        }
        name = Json.required(parser, name, "a bucket definition", "name");
        if (needsPrincipal) {
            diagnostics.advise(
                    "The bucket \"" + name + "\" is left out, as it is on the device: it selects by component"
                            + " (\"principal\"), which this kind of capture does not record.");
            return;
        }
        if (process == null || vmo == null) {
            diagnostics.warn(
                    "The bucket \"" + name + "\" lacks \"process\" or \"vmo\", which then matches every name.");
        }
        definitions.add(new BucketDefinition(name, process == null ? ANY : process, vmo == null ? ANY : vmo));
    }

    private Predicate<String> readCriterion(JsonParser parser) {
        if (parser.currentToken() == JsonToken.VALUE_STRING) {
            return parser.getString().isEmpty() ? ANY : compiled.computeIfAbsent(parser.getString(), this::compile);
        }
        if (Json.isNull(parser)) {
            return ANY;
        }
        Json.expect(parser, JsonToken.START_ARRAY, "a regular expression or an array of prefixes");
        var prefixes = new ArrayList<String>();
        while (Json.nextElement(parser)) {
            prefixes.add(Values.text(parser, "a prefix"));
        }
        return NamePatterns.startingWith(prefixes);
    }

    private Predicate<String> compile(String expression) {
        try {
            return NamePatterns.matching(expression);
        } catch (PatternSyntaxException fault) {
            diagnostics.warn("The bucket pattern \"" + expression + "\" matches nothing, since it is not valid RE2: "
                    + fault.getDescription() + ".");
            return name -> false;
        }
    }
}
