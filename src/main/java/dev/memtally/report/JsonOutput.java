package dev.memtally.report;

import dev.memtally.model.NodeRef;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Tree;
import java.io.IOException;
import java.util.Locale;
import java.util.function.Consumer;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;

/** What the JSON outputs have in common. */
public final class JsonOutput {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET, StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
            .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
            .build();
    private static final DefaultIndenter NEW_LINE = new DefaultIndenter("  ", "\n");

    public interface Body {
        void write(JsonGenerator json) throws IOException;
    }

    private JsonOutput() {}

    /** An object with the properties that the body writes. */
    static Content object(Body properties) {
        return document(NEW_LINE, json -> {
            json.writeStartObject();
            properties.write(json);
            json.writeEndObject();
        });
    }

    /** A document whose objects each keep to one line. */
    public static Content rowPerLine(Body body) {
        return document(DefaultPrettyPrinter.NopIndenter.instance(), body);
    }

    /** A property that is an array with an object for each item. */
    static <T> void writeObjects(JsonGenerator json, String name, Iterable<T> items, Consumer<T> properties) {
        json.writeArrayPropertyStart(name);
        for (T item : items) {
            json.writeStartObject();
            properties.accept(item);
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    static void writeStrings(JsonGenerator json, String name, Iterable<String> items) {
        json.writeArrayPropertyStart(name);
        items.forEach(json::writeString);
        json.writeEndArray();
    }

    /** A number, or {@code "*"} for the whole capture. */
    public static void writePid(JsonGenerator json, long pid) {
        if (pid == ProcessInfo.ALL) {
            json.writeStringProperty("pid", "*");
        } else {
            json.writeNumberProperty("pid", pid);
        }
    }

    /** The properties that find a node among the exported rows. */
    static void writeNode(JsonGenerator json, NodeRef node) {
        writePid(json, node.pid());
        json.writeStringProperty("view", node.view().id());
        json.writeStringProperty("path", node.path().toString());
    }

    /** Between the snapshots of a GPU log there is a time, but no snapshot number. */
    static void writeMoment(JsonGenerator json, Subject subject) {
        subject.snapshotIndex().ifPresent(index -> json.writeNumberProperty("snapshot", index));
        json.writeStringProperty(
                "time", subject.capture().timeline().moment(subject.step()).toString());
    }

    /** Null where it is absent. */
    static void writeFigure(JsonGenerator json, String name, long value) {
        if (value == Tree.ABSENT) {
            json.writeNullProperty(name);
        } else {
            json.writeNumberProperty(name, value);
        }
    }

    /** A constant in lower case, such as {@code below_target}. */
    static void writeId(JsonGenerator json, String name, Enum<?> constant) {
        json.writeStringProperty(name, constant.name().toLowerCase(Locale.ROOT));
    }

    private static Content document(DefaultPrettyPrinter.Indenter inObjects, Body body) {
        ObjectWriteContext layout = new ObjectWriteContext.Base() {
            @Override
            public PrettyPrinter getPrettyPrinter() {
                Separators separators = Separators.createDefaultInstance()
                        .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                        .withArrayEmptySeparator("");
                return new DefaultPrettyPrinter(separators)
                        .withArrayIndenter(NEW_LINE)
                        .withObjectIndenter(inObjects);
            }
        };
        return out -> {
            try (JsonGenerator json = FACTORY.createGenerator(layout, out)) {
                body.write(json);
            } catch (JacksonIOException failure) {
                throw failure.getCause();
            }
            out.write('\n');
        };
    }
}
