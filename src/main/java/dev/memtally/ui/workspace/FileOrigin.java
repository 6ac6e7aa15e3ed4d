package dev.memtally.ui.workspace;

import dev.memtally.format.ReadOptions;
import dev.memtally.format.Source;
import dev.memtally.model.Capture;
import dev.memtally.model.Unit;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** Inputs that were read to their end, and how, so that they can be read again. */
final class FileOrigin implements Origin {
    private final List<Source> sources;
    private final StringProperty status = new SimpleStringProperty("");
    private ReadOptions options = ReadOptions.DEFAULT;

    FileOrigin(List<Source> sources) {
        this.sources = sources;
    }

    @Override
    public ObservableValue<String> status() {
        return status;
    }

    @Override
    public List<Path> inputs() {
        return Stream.concat(sources.stream(), options.bucketDefinitions().stream())
                .flatMap(source -> source.file().stream())
                .toList();
    }

    boolean canReload() {
        return sources.stream()
                .allMatch(source -> source.canReopen() || source.file().isPresent());
    }

    /** With the sizes that the files have now. */
    List<Source> sources() {
        return sources.stream()
                .map(source -> source.file().map(Source::of).orElse(source))
                .toList();
    }

    ReadOptions options() {
        return options;
    }

    void wasRead(Capture capture, ReadOptions withOptions, Duration took) {
        options = withOptions;
        var parts = new ArrayList<>(List.of(capture.kind()));
        parts.add(Unit.countOf(capture.processes().size(), "process"));
        if (capture.gpuLog().isEmpty() || capture.snapshots().size() > 1) {
            parts.add(Unit.countOf(capture.snapshots().size(), "snapshot"));
        }
        capture.gpuLog().ifPresent(log -> parts.add(Unit.countOf(log.eventCount(), "GPU event")));
        parts.add(String.format(Locale.ROOT, "read in %.2f s", Math.max(0.01, took.toMillis() / 1000.0)));
        status.set(String.join(" · ", parts));
    }
}
