package dev.memtally.ui.processes;

import dev.memtally.analysis.Measure;
import dev.memtally.analysis.Usage;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.Unit;
import dev.memtally.model.View;
import dev.memtally.ui.theme.Swatch;
import dev.memtally.ui.widgets.Bar;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * What the process list shows of one snapshot.
 *
 * @param parts the metrics that the bars are cut into
 * @param whyNoSplit empty if the bars show what is shared
 */
record ProcessRanking(String heading, List<ProcessRow> rows, int processCount, List<Metric> parts, String whyNoSplit) {

    /** The selected process is listed even where the snapshot lacks it. */
    static ProcessRanking of(Capture capture, Snapshot snapshot, long selectedPid, String filter) {
        List<Usage> usages = Usage.ofProcesses(snapshot);
        Optional<Measure> common = usages.stream().findFirst().map(Usage::measure);
        double longest =
                usages.stream().mapToLong(ProcessRanking::extentOf).max().orElse(0);
        Set<Long> unmeasured = new LinkedHashSet<>(snapshot.pids());
        unmeasured.add(selectedPid);
        unmeasured.remove(ProcessInfo.ALL);
        var rows = new ArrayList<ProcessRow>();
        rows.add(Usage.ofAll(snapshot)
                .map(all -> rowOf(capture.process(ProcessInfo.ALL), all, common, List.of()))
                .orElseGet(() -> blank(capture.process(ProcessInfo.ALL), "These figures overlap, so have no sum.")));
        for (Usage usage : usages) {
            unmeasured.remove(usage.pid());
            rows.add(rowOf(capture.process(usage.pid()), usage, common, barOf(usage, longest)));
        }
        unmeasured.forEach(pid -> rows.add(blank(capture.process(pid), "It has no total at this moment.")));
        String wanted = filter.strip().toLowerCase(Locale.ROOT);
        rows.removeIf(row -> row.pid() != ProcessInfo.ALL
                && !(row.title() + " " + row.pid()).toLowerCase(Locale.ROOT).contains(wanted));
        List<Metric> parts = usages.stream()
                .flatMap(usage -> usage.split().stream().map(Usage.Share::metric))
                .distinct()
                .toList();
        return new ProcessRanking(
                "Processes" + common.map(measure -> " · " + measure.label()).orElse(""),
                rows,
                snapshot.pids().size(),
                parts,
                parts.size() > 1 ? "" : capture.whyAbsent(Metric.SHARED).orElse(""));
    }

    /** Whether some bar has a visible part that is known to be neither private nor shared. */
    boolean hasRest() {
        return rows.stream()
                .flatMap(row -> row.bar().stream())
                .anyMatch(part -> part.swatch() == Swatch.UNEXPLAINED && part.fraction() > 0.005);
    }

    static Swatch swatchOf(Metric part) {
        return switch (part) {
            case PRIVATE, PRIVATE_FOOTPRINT -> Swatch.PRIVATE;
            case SHARED_APP, SHARED_APP_SHARE -> Swatch.SHARED_APP;
            default -> Swatch.SHARED;
        };
    }

    private static ProcessRow rowOf(ProcessInfo process, Usage usage, Optional<Measure> common, List<Bar.Segment> bar) {
        var description = new StringBuilder(process.titleWithPid());
        description.append(lineOf(usage.measure().label(), usage.bytes()));
        usage.split().forEach(share -> description.append(lineOf(share.metric().label(), share.bytes())));
        String measure = common.equals(Optional.of(usage.measure())) ? "" : " " + shortNameOf(usage.measure());
        return new ProcessRow(
                process.pid(),
                process.title(),
                Unit.BYTES.format(usage.bytes()) + measure,
                bar,
                description.toString());
    }

    private static String shortNameOf(Measure measure) {
        return switch (measure.metric()) {
            case PRIVATE_FOOTPRINT, FOOTPRINT -> "footprint";
            case PSS, TOTAL_PSS -> measure.view() == View.VMOS ? "scaled" : measure.label();
            default -> measure.label();
        };
    }

    private static String lineOf(String name, long bytes) {
        return "\n" + name + ": " + Unit.BYTES.format(bytes) + " (" + Unit.BYTES.formatExact(bytes) + ")";
    }

    private static ProcessRow blank(ProcessInfo process, String why) {
        return new ProcessRow(
                process.pid(),
                process.title(),
                Unit.BYTES.format(Tree.ABSENT),
                List.of(),
                process.titleWithPid() + "\n" + why);
    }

    private static List<Bar.Segment> barOf(Usage usage, double longest) {
        var bar = new ArrayList<Bar.Segment>();
        usage.split().forEach(share -> bar.add(new Bar.Segment(swatchOf(share.metric()), share.bytes() / longest)));
        Swatch rest = usage.split().isEmpty() ? Swatch.AMOUNT : Swatch.UNEXPLAINED;
        bar.add(new Bar.Segment(rest, (usage.bytes() - splitBytesOf(usage)) / longest));
        return bar;
    }

    /** The parts can come to more than the total: a footprint includes swap, and PSS only a part of what is shared. */
    private static long extentOf(Usage usage) {
        return Math.max(usage.bytes(), splitBytesOf(usage));
    }

    private static long splitBytesOf(Usage usage) {
        return usage.split().stream().mapToLong(Usage.Share::bytes).sum();
    }
}
