package dev.memtally.cli;

import dev.memtally.analysis.Views;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import dev.memtally.report.Subject;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that narrow a capture down. Asking for what it lacks is an error that lists what it has. */
final class Selection {
    static final String SNAPSHOT_HELP =
            "Which snapshot: " + When.HELP + ". Where one is needed, by default the last whole one.";

    private static final int MAX_LISTED = 12;

    @Option(
            names = "--pid",
            paramLabel = "PID",
            converter = Values.Pid.class,
            description = "One process, or * for the whole capture.")
    @Nullable
    Long pid;

    @Option(names = "--snapshot", paramLabel = "WHEN", converter = When.Converter.class, description = SNAPSHOT_HELP)
    @Nullable
    When when;

    Selection() {}

    Selection(long pid, @Nullable When when) {
        this.pid = pid;
        this.when = when;
    }

    /** The chosen process, which the capture has. */
    Optional<Long> pidIn(Capture capture) {
        return Optional.ofNullable(pid).map(chosen -> checkedPid(capture, chosen));
    }

    Optional<Integer> stepIn(Capture capture) {
        return Optional.ofNullable(when).map(moment -> moment.stepIn(withFigures(capture)));
    }

    /** The chosen moment as one of the capture's snapshots; within a GPU log, the one before it. */
    Optional<Integer> snapshotIn(Capture capture) {
        return stepIn(capture).map(step -> {
            int index = capture.timeline().latestSnapshotAt(step);
            if (index < 0 && step > 0) {
                throw new CommandException(
                        capture.name() + " has no snapshot by that time. A log has one, its final state.");
            }
            return Math.max(0, index);
        });
    }

    /** The chosen process, or all of them, at the chosen moment; by default, the last whole snapshot that has it. */
    Subject subjectIn(Capture capture) {
        return subjectIn(capture, Optional.empty());
    }

    Subject subjectIn(Capture capture, Optional<View> view) {
        long chosen = pidIn(withFigures(capture)).orElse(ProcessInfo.ALL);
        Predicate<Snapshot> hasIt = snapshot ->
                Views.available(snapshot, chosen).stream().anyMatch(each -> view.isEmpty() || each == view.get());
        return stepIn(capture)
                .map(step -> new Subject(capture, step, chosen))
                .or(() -> Subject.last(capture, chosen, hasIt))
                .or(() -> Subject.last(
                        capture,
                        chosen,
                        snapshot -> !Views.available(snapshot, chosen).isEmpty()))
                .orElseGet(() -> new Subject(capture, When.LAST.stepIn(capture), chosen));
    }

    static Capture withFigures(Capture capture) {
        if (capture.timeline().size() == 0) {
            throw new CommandException(capture.name() + " holds no memory figures.");
        }
        return capture;
    }

    private static long checkedPid(Capture capture, long pid) {
        List<ProcessInfo> processes = capture.processes();
        if (pid != ProcessInfo.ALL && processes.stream().noneMatch(process -> process.pid() == pid)) {
            throw lacks(
                    capture.name(),
                    "process " + pid,
                    processes,
                    process -> (process.pid() + " " + process.name()).strip());
        }
        return pid;
    }

    static View viewOf(Capture capture, String id) {
        return named(id, capture.views(), View::id)
                .orElseThrow(() -> lacks(capture.name(), "view '" + id + "'", capture.views(), View::id));
    }

    /** The view if one is chosen, else the subject's main one. */
    static View viewOf(Subject subject, Optional<View> chosen) {
        Set<View> available = Views.available(subject.snapshot(), subject.pid());
        return chosen.or(() -> Views.main(subject.snapshot(), subject.pid()))
                .filter(available::contains)
                .orElseThrow(() -> lacks(
                        subject.title() + " (" + subject.when() + ")",
                        chosen.map(view -> "view '" + view.id() + "'").orElse("figures"),
                        available,
                        View::id));
    }

    static Metric metricOf(Subject subject, View view, Tree tree, String id) {
        Optional<Metric> known = named(id, List.of(Metric.values()), Metric::id);
        if (known.isPresent() && tree.has(known.get())) {
            return known.get();
        }
        boolean isMerged =
                Views.partsOf(subject.snapshot(), subject.pid(), view).size() > 1;
        String why = known.flatMap(metric -> isMerged && !view.addsAcrossProcesses(metric)
                        ? Optional.of("That one cannot be added up over processes, so it needs --pid.")
                        : subject.capture().whyAbsent(metric))
                .map(reason -> " " + reason)
                .orElse("");
        throw new CommandException(
                lacks("The " + view.id() + " view", "metric '" + id + "'", tree.metrics(), Metric::id)
                                .getMessage()
                        + why);
    }

    private static <T> Optional<T> named(String id, Collection<T> choices, Function<T, String> idOf) {
        return choices.stream()
                .filter(each -> idOf.apply(each).equalsIgnoreCase(id.replace('-', '_')))
                .findFirst();
    }

    private static <T> CommandException lacks(
            String owner, String what, Collection<T> choices, Function<T, String> nameOf) {
        String listed = choices.stream().limit(MAX_LISTED).map(nameOf).collect(Collectors.joining(", "));
        String more = choices.size() > MAX_LISTED ? " and " + (choices.size() - MAX_LISTED) + " more" : "";
        return new CommandException(
                owner + " has no " + what + (choices.isEmpty() ? "." : "; it has " + listed + more + "."));
    }
}
