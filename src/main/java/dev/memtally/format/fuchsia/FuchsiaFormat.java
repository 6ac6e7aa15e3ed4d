package dev.memtally.format.fuchsia;

import dev.memtally.format.Format;
import dev.memtally.format.Head;
import dev.memtally.format.Input;
import dev.memtally.format.JsonSeries;
import dev.memtally.format.Source;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.View;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The JSON of {@code ffx profile memory} and {@code mem --print}: one capture, or a series. */
public final class FuchsiaFormat implements Format {
    private static final String NO_DEFINITIONS = "The capture has no bucket definitions. Open a definitions file"
            + " together with it, or name one with --buckets FILE.";

    @Override
    public boolean recognises(Head head) {
        return head.hasSeriesKey("Capture", "Buckets", "CompleteDigest", "Kernel", "Processes", "VmoNames", "Vmos");
    }

    @Override
    public Capture.Builder read(Input input) throws IOException {
        var definitionParser = new DefinitionParser(input.diagnostics());
        Optional<Source> file = input.options().bucketDefinitions();
        Optional<List<BucketDefinition>> supplied =
                file.isPresent() ? Optional.of(definitionParser.readFile(file.get())) : Optional.empty();
        Capture.Builder result = Capture.builder("Fuchsia memory capture");
        var snapshots = new ArrayList<Snapshot>();
        JsonSeries.read(
                input, parser -> CaptureParser.parse(parser, supplied.isEmpty() ? definitionParser : null), capture -> {
                    snapshots.add(
                            DeviceSnapshot.of(capture, supplied.orElse(capture.definitions()), input.diagnostics()));
                    for (DeviceCapture.HeldKoids held : capture.processes()) {
                        result.process(held.process());
                    }
                });
        snapshots.sort(Comparator.comparingLong(snapshot -> snapshot.moment().nanos()));
        if (snapshots.stream().anyMatch(FuchsiaFormat::lacksDefinitions)) {
            result.absent(Metric.BUCKETED, NO_DEFINITIONS);
        }
        return result.snapshots(snapshots);
    }

    private static boolean lacksDefinitions(Snapshot snapshot) {
        return snapshot.total(ProcessInfo.ALL, View.BUCKETS, Metric.BUCKETED).isEmpty();
    }
}
