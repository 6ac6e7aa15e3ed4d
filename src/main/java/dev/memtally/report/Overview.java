package dev.memtally.report;

import dev.memtally.analysis.Attribution;
import dev.memtally.analysis.Gauge;
import dev.memtally.analysis.Usage;
import dev.memtally.analysis.Views;
import dev.memtally.analysis.findings.Finding;
import dev.memtally.analysis.findings.Findings;
import dev.memtally.analysis.gpu.RunJudgement;
import dev.memtally.analysis.series.TimeAxis;
import dev.memtally.model.Capture;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Unit;
import dev.memtally.model.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a report says of one capture, whichever its format.
 *
 * @param subject the moment that its figures are from; empty if the capture has none
 */
public record Overview(
        Capture capture,
        Optional<Subject> subject,
        double targetPercent,
        List<Finding> findings,
        List<RunJudgement> runs) {

    public static Overview of(Capture capture) {
        return of(capture, Gauge.DEFAULT_TARGET_PERCENT, /* cleanShutdown= */ false);
    }

    public static Overview of(Capture capture, double targetPercent, boolean cleanShutdown) {
        return new Overview(
                capture,
                Subject.last(
                        capture,
                        ProcessInfo.ALL,
                        snapshot -> !snapshot.holders().isEmpty()),
                targetPercent,
                Findings.of(capture, targetPercent, run -> cleanShutdown),
                LeakReport.runsOf(capture, cleanShutdown));
    }

    /** {@code Chromium trace (JSON) · 10 processes · 8 snapshots · 0 s to 14 s}. */
    public static String describe(Capture capture) {
        var facts = new ArrayList<>(List.of(capture.kind()));
        if (!capture.processes().isEmpty()) {
            facts.add(Unit.countOf(capture.processes().size(), "process"));
        }
        if (capture.snapshots().size() > 1) {
            facts.add(Unit.countOf(capture.snapshots().size(), "snapshot"));
        }
        capture.gpuLog().ifPresent(log -> facts.add(Unit.countOf(log.eventCount(), "GPU event")));
        if (capture.timeline().isTimed()) {
            var axis = new TimeAxis(capture);
            facts.add(
                    axis.describe(0) + " to " + axis.describe(capture.timeline().size() - 1));
        }
        return String.join(" · ", facts);
    }

    /** {@code PSS 465.2 MiB in all}; empty if there is one process, or no figure that may be summed. */
    public static Optional<String> totalOf(Subject subject) {
        return Usage.ofAll(subject.snapshot())
                .filter(all -> subject.snapshot().pids().size() > 1)
                .map(all -> all.measure().label() + " " + Unit.BYTES.format(all.bytes()) + " in all");
    }

    /** Those that have a reading; failing that, the reason. */
    public static List<Gauge> gauges(Subject subject) {
        List<Gauge> all = Attribution.all(subject.capture(), subject.snapshot(), subject.pid());
        List<Gauge> readings =
                all.stream().filter(Gauge.Reading.class::isInstance).toList();
        return readings.isEmpty() ? all.subList(0, 1) : readings;
    }

    /** Empty where there is no reading, or only the whole device has one. */
    public static Optional<Gauge.Reading> ownGauge(Capture capture, Snapshot snapshot, long pid) {
        return Attribution.of(capture, snapshot, pid) instanceof Gauge.Reading reading && reading.pid() == pid
                ? Optional.of(reading)
                : Optional.empty();
    }

    /** The main view first. */
    public static List<View> views(Snapshot snapshot, long pid) {
        return Stream.concat(Views.main(snapshot, pid).stream(), Views.available(snapshot, pid).stream())
                .distinct()
                .toList();
    }
}
