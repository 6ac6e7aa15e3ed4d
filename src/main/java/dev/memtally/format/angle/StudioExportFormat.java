package dev.memtally.format.angle;

import dev.memtally.format.Format;
import dev.memtally.format.Head;
import dev.memtally.format.Input;
import dev.memtally.format.InputException;
import dev.memtally.format.Json;
import dev.memtally.format.Source;
import dev.memtally.format.logcat.StudioExport;
import dev.memtally.model.Capture;
import dev.memtally.model.gpu.GpuLog.LogLine;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.exc.JacksonIOException;

/** A logcat that Android Studio exported as JSON. Like any log, one that is cut off keeps its sound entries. */
public final class StudioExportFormat implements Format {
    @Override
    public boolean recognises(Head head) {
        return head.hasJsonKey(StudioExport.MESSAGES_KEY);
    }

    @Override
    public Capture.Builder read(Input input) throws IOException {
        Source source = input.source();
        var reader = new AngleLogReader(source);
        try (JsonParser json = Json.parser(input.jsonText())) {
            StudioExport.read(json, (line, number) -> {
                reader.acceptLine(line, number);
                return true;
            });
        } catch (JacksonIOException failure) {
            throw failure.getCause();
        } catch (JacksonException fault) {
            if (!reader.hasReports()) {
                throw fault;
            }
            input.diagnostics()
                    .lost(Json.placeOf(fault), "The later entries were not read: " + Json.causeOf(fault) + ".");
        }
        reader.finish();
        return reader.capture((number, radius) -> entriesAround(source, number, radius), System.nanoTime());
    }

    @Override
    public boolean joinsOtherKinds() {
        return true;
    }

    /** An entry takes some 15 lines of JSON, so the context is whole entries, each as one line of text. */
    private static List<LogLine> entriesAround(Source source, long lineNumber, int radius) throws IOException {
        if (!source.canReopen()) {
            return List.of();
        }
        var upToLine = new ArrayDeque<LogLine>();
        var fromLine = new ArrayList<LogLine>();
        try (Input input = Input.open(source);
                JsonParser json = Json.parser(input.jsonText())) {
            StudioExport.read(json, (line, number) -> {
                (number < lineNumber ? upToLine : fromLine).add(new LogLine(number, line));
                if (upToLine.size() > radius) {
                    upToLine.remove();
                }
                return fromLine.size() <= radius;
            });
        } catch (JacksonException cutOrChanged) {
            if (fromLine.isEmpty()) {
                throw new InputException(source.name(), Json.placeOf(cutOrChanged), Json.causeOf(cutOrChanged));
            }
        }
        upToLine.addAll(fromLine);
        return List.copyOf(upToLine);
    }
}
