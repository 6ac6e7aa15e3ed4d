package dev.memtally.format.fuchsia;

import dev.memtally.format.Diagnostics;
import dev.memtally.format.Head;
import dev.memtally.format.Input;
import dev.memtally.format.InputException;
import dev.memtally.format.Json;
import dev.memtally.format.Source;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.View;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.exc.UnexpectedEndOfInputException;

/** Turns each capture of an input into a snapshot. A broken one is left out, unless no other is sound. */
final class SeriesReader {
    private static final String LEFT_OUT = "A capture in the series is cut off or damaged, and was left out.";

    private final Input input;
    private final Diagnostics diagnostics;
    private final CaptureSplitter splitter;
    private final DefinitionParser definitionParser;
    private final @Nullable List<BucketDefinition> suppliedDefinitions;
    private final Capture.Builder result = Capture.builder("Fuchsia memory capture");
    private final List<Snapshot> snapshots = new ArrayList<>();
    private @Nullable InputException firstFault;

    SeriesReader(Input input) throws InputException {
        this.input = input;
        diagnostics = input.diagnostics();
        splitter = new CaptureSplitter(input);
        definitionParser = new DefinitionParser(diagnostics);
        Optional<Source> file = input.options().bucketDefinitions();
        suppliedDefinitions = file.isPresent() ? definitionParser.readFile(file.get()) : null;
    }

    Capture.Builder read() throws IOException {
        if (startsWithinCapture(input.head())) {
            diagnostics.lost("line 1", LEFT_OUT);
        }
        while (splitter.nextPart()) {
            try (JsonParser parser = Json.parser(splitter)) {
                readPart(parser);
            } catch (JacksonException fault) {
                noteBroken(fault);
            }
        }
        if (snapshots.isEmpty()) {
            throw firstFault != null ? firstFault : input.error("empty capture");
        }
        snapshots.sort(Comparator.comparingLong(snapshot -> snapshot.moment().nanos()));
        if (snapshots.stream().anyMatch(SeriesReader::lacksDefinitions)) {
            result.absent(
                    Metric.BUCKETED,
                    "The capture has no bucket definitions. Open a definitions file together with it, or name one with"
                            + " --buckets FILE.");
        }
        return result.snapshots(snapshots);
    }

    private void readPart(JsonParser parser) throws IOException {
        boolean hasMore = parser.nextToken() != null;
        while (hasMore) {
            DeviceCapture capture = CaptureParser.parse(parser, suppliedDefinitions == null ? definitionParser : null);
            hasMore = isFollowedByAnother(parser);
            add(capture);
        }
    }

    /** Fails if the capture's line goes on with more JSON, since a stray brace has then ended the capture early. */
    private boolean isFollowedByAnother(JsonParser parser) throws IOException {
        int lastLine = parser.currentTokenLocation().getLineNr();
        try {
            if (parser.nextToken() == null) {
                return false;
            }
            Json.expect(parser, JsonToken.START_OBJECT, "nothing after the capture");
            return true;
        } catch (JacksonException fault) {
            if (!splitter.endsWithBrace()) {
                diagnostics.warn(placeOf(fault), "Text after a capture was skipped.");
            } else if (fault.getLocation() == null || fault.getLocation().getLineNr() == lastLine) {
                throw fault;
            } else {
                noteBroken(fault);
            }
            return false;
        }
    }

    private void add(DeviceCapture capture) {
        List<BucketDefinition> definitions = suppliedDefinitions != null ? suppliedDefinitions : capture.definitions();
        snapshots.add(DeviceSnapshot.of(capture, definitions, diagnostics));
        capture.processes().forEach(held -> result.process(held.process()));
    }

    private void noteBroken(JacksonException fault) throws IOException {
        if (fault.getCause() instanceof IOException unreadable) {
            throw unreadable;
        }
        if (firstFault == null) {
            firstFault = input.error(placeOf(fault), Json.causeOf(fault));
        }
        // A cut line shows only at the start of the next one.
        String place = fault instanceof UnexpectedEndOfInputException
                ? "line " + (splitter.linesAbovePart() + 1)
                : placeOf(fault);
        diagnostics.lost(place, LEFT_OUT);
    }

    private String placeOf(JacksonException fault) {
        return Json.placeOf(fault, splitter.linesAbovePart());
    }

    /** What is above the first capture passes for a notice, but may be the end of a capture that lost its start. */
    private static boolean startsWithinCapture(Head head) {
        String above = new String(head.bytes(), 0, head.jsonStart(), StandardCharsets.UTF_8);
        return above.strip().endsWith("]}");
    }

    private static boolean lacksDefinitions(Snapshot snapshot) {
        return snapshot.total(ProcessInfo.ALL, View.BUCKETS, Metric.BUCKETED).isEmpty();
    }
}
