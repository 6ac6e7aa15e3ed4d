package dev.memtally.format.android.reading;

import dev.memtally.format.Input;
import dev.memtally.format.InputException;
import dev.memtally.format.android.text.ReportLines;
import dev.memtally.format.join.Overlay;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gathers what one input holds, which may be the output of several tools, into a capture. */
public final class Report {
    private final Input input;
    private final Supplier<String> place;
    private final Capture.Builder capture;
    private final Map<Integer, Readings> readingsByRank = new TreeMap<>();
    private final Set<Long> namedPids = new HashSet<>();
    private @Nullable InputException firstLoss;
    private boolean isKnownToBeEmpty;

    /** The supplier tells where in the input the reader is, for messages. */
    public Report(String kind, Input input, Supplier<String> place) {
        this.input = input;
        this.place = place;
        this.capture = Capture.builder(kind);
    }

    /** Hands every line of an input to a parser, and gives what that found. */
    public static Capture.Builder read(String kind, Input input, BiFunction<ReportLines, Report, ReportParser> parserOf)
            throws IOException {
        var lines = new ReportLines(input);
        var report = new Report(kind, input, lines::place);
        ReportParser parser = parserOf.apply(lines, report);
        for (String line = lines.next(); line != null; line = lines.next()) {
            parser.accept(line);
        }
        parser.finish();
        return report.toCapture();
    }

    /** For an input that only one tool wrote. */
    public Readings readings() {
        return readingsOf(0);
    }

    /** Each tool has a rank of its own. Where two describe the same thing, the one with the lower rank is believed. */
    public Readings readingsOf(int rank) {
        return readingsByRank.computeIfAbsent(rank, unused -> new Readings(this));
    }

    public String inputName() {
        return input.source().name();
    }

    public void name(ProcessInfo process) {
        namedPids.add(process.pid());
        capture.process(process);
    }

    /** A name that is cut short or only inferred yields to any other. */
    public void nameIfUnknown(long pid, String name) {
        if (namedPids.add(pid)) {
            capture.process(ProcessInfo.named(pid, name));
        }
    }

    public void absent(String whyAndHowToCapture, Metric... metrics) {
        for (Metric metric : metrics) {
            capture.absent(metric, whyAndHowToCapture);
        }
    }

    public void advise(String message) {
        input.diagnostics().advise(message);
    }

    /** The tool itself says that it has no figures, so an empty capture is the right result. */
    public void adviseOfNoData(String message) {
        isKnownToBeEmpty = true;
        advise(message);
    }

    public void warn(String message) {
        input.diagnostics().warn(place.get(), message);
    }

    /** If nothing sound is found, the first of these is the reason for the refusal. */
    public void lost(String message) {
        input.diagnostics().lost(place.get(), message);
        if (firstLoss == null) {
            firstLoss = input.error(place.get(), Character.toLowerCase(message.charAt(0)) + message.substring(1));
        }
    }

    /** The first reading of each tool is the first snapshot, and so on: a script runs its tools in turn. */
    public List<Snapshot> snapshots() {
        var snapshots = new ArrayList<Snapshot>();
        for (Readings ofTool : readingsByRank.values()) {
            List<Snapshot> series = ofTool.finish();
            for (int index = 0; index < series.size(); index++) {
                if (index < snapshots.size()) {
                    snapshots.set(index, Overlay.of(snapshots.get(index), series.get(index)));
                } else {
                    snapshots.add(series.get(index));
                }
            }
        }
        return snapshots;
    }

    public Capture.Builder toCapture() throws InputException {
        List<Snapshot> snapshots = snapshots();
        if (snapshots.isEmpty() && !isKnownToBeEmpty) {
            throw firstLoss != null ? firstLoss : input.error(place.get(), "it ends before any figures");
        }
        return toCapture(Snapshots.inTimeOrder(snapshots));
    }

    public Capture.Builder toCapture(List<Snapshot> snapshots) {
        return capture.snapshots(snapshots.stream().map(Snapshots::withSums).toList());
    }
}
