package dev.memtally.report;

import static dev.memtally.model.Unit.BYTES;
import static dev.memtally.model.Unit.COUNT;

import dev.memtally.analysis.Gauge;
import dev.memtally.analysis.Measure;
import dev.memtally.analysis.Usage;
import dev.memtally.analysis.gpu.RunJudgement;
import dev.memtally.model.Metric;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.Unit;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The tables that the text and HTML reports both show. */
public final class Tables {
    private Tables() {}

    /** A column for each measure that any of them is listed by, and for each part of their private and shared split. */
    public static Table processes(Subject subject, List<Usage> usages, double targetPercent) {
        Snapshot snapshot = subject.snapshot();
        Table.Builder<Usage> table = Table.of(usages);
        List<Measure> measures = Stream.concat(
                        usages.stream().map(Usage::measure), Measure.summable(List.of(snapshot)).stream())
                .distinct()
                .toList();
        for (Measure measure : measures) {
            table.figure(
                    measure.label(),
                    usage -> BYTES.format(measure.of(snapshot, usage.pid()).orElse(Tree.ABSENT)));
        }
        usages.stream()
                .flatMap(usage -> usage.split().stream().map(Usage.Share::metric))
                .distinct()
                .filter(metric -> measures.stream().noneMatch(measure -> measure.metric() == metric))
                .forEach(metric -> table.figure(metric.label(), usage -> BYTES.format(shareOf(usage, metric))));
        if (usages.stream()
                .anyMatch(usage -> Overview.ownGauge(subject.capture(), snapshot, usage.pid())
                        .isPresent())) {
            table.figure(
                    "Attributed",
                    usage -> Overview.ownGauge(subject.capture(), snapshot, usage.pid())
                            .map(reading -> reading.percent(targetPercent))
                            .orElse(Unit.percent(Double.NaN)));
        }
        return table.figure("PID", usage -> pid(usage.pid()))
                .text("Process", usage -> subject.capture().process(usage.pid()).title())
                .build();
    }

    public static Table runs(List<RunJudgement> runs) {
        return Table.of(runs)
                .text("Verdict", each -> each.verdict().label())
                .figure("At the end", each -> BYTES.format(each.run().bytesAtEnd()))
                .figure(
                        "Objects",
                        each -> COUNT.format(
                                each.run().hasCallbacks() ? each.run().objectsAtEnd() : Tree.ABSENT))
                .figure("Frames", each -> COUNT.format(each.run().frames()))
                .text("State", each -> each.run().ended() ? "ended" : "running")
                .figure("PID", each -> pid(each.run().pid()))
                .text("Process", each -> each.run().name())
                .build();
    }

    /** The attributed part, and then those of the gap. */
    public static List<Gauge.Part> partsOf(Gauge.Reading reading) {
        return Stream.concat(Stream.of(reading.attributed()), reading.gap().stream())
                .toList();
    }

    /** Empty for the whole capture, and where the input has no pid. */
    static String pid(long pid) {
        return pid == ProcessInfo.ALL || pid == 0 ? "" : Long.toString(pid);
    }

    /** What to say under a list that was cut short; empty if it was not. */
    public static Optional<String> leftOut(int shown, int all) {
        return all > shown ? Optional.of("and " + COUNT.format(all - shown) + " more") : Optional.empty();
    }

    public static <T> List<T> first(int count, List<T> items) {
        return items.subList(0, Math.min(count, items.size()));
    }

    private static long shareOf(Usage usage, Metric metric) {
        return usage.split().stream()
                .filter(share -> share.metric() == metric)
                .mapToLong(Usage.Share::bytes)
                .findFirst()
                .orElse(Tree.ABSENT);
    }
}
