package dev.memtally.analysis.check;

import dev.memtally.analysis.Comparisons;
import dev.memtally.analysis.Views;
import dev.memtally.analysis.diff.Diff;
import dev.memtally.analysis.diff.ProcessPair;
import dev.memtally.analysis.diff.Side;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.Unit;
import dev.memtally.model.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Judges one budget. */
final class BudgetCheck {
    private final Check check;
    private final Budget budget;
    private final View view;
    private final String subject;
    private final Optional<Predicate<String>> processPattern;

    BudgetCheck(Check check, Budget budget) {
        this.check = check;
        this.budget = budget;
        view = budget.view();
        subject = "Budget [" + budget.name() + "]";
        processPattern = budget.process().map(Wildcards::of);
    }

    List<Outcome> judge(Optional<Capture> baseline) {
        Optional<Snapshot> last = check.lastWhere(
                snapshot -> holders(snapshot).stream().anyMatch(pid -> has(snapshot, pid, budget.metric())));
        if (last.isEmpty()) {
            return List.of(Outcome.notJudged(subject, whyNoSnapshot()));
        }
        var side = new Side(check.capture(), last.get());
        var outcomes = new ArrayList<Outcome>();
        for (long pid : holders(side.snapshot())) {
            Views.tree(side.capture(), side.snapshot(), pid, view)
                    .ifPresentOrElse(
                            tree -> outcomes.addAll(judge(side, pid, tree, baseline)),
                            () -> outcomes.add(Outcome.notJudged(
                                    subject,
                                    side.capture().process(pid).titleWithPid() + " has no " + view.id() + " view.")));
        }
        return outcomes.isEmpty()
                ? List.of(Outcome.notJudged(
                        subject, "Nothing in the " + view.id() + " view matches the path " + budget.path() + "."))
                : outcomes;
    }

    /** No outcome for a process that has nothing at the path: a pattern for processes may well be wider than that. */
    private List<Outcome> judge(Side side, long pid, Tree tree, Optional<Capture> baseline) {
        int[] nodes = Wildcards.topmostMatches(tree, budget.path());
        if (nodes.length == 0) {
            return List.of();
        }
        Metric metric = budget.metric().orElseGet(() -> mainMetric(tree));
        long value = figure(tree, nodes, metric);
        String what = view.labelOf(metric) + " of " + (budget.path().isRoot() ? "" : budget.path() + " in ")
                + (pid == ProcessInfo.ALL
                        ? "all processes"
                        : side.capture().process(pid).titleWithPid());
        if (value == Tree.ABSENT) {
            return List.of(Outcome.notJudged(subject, what + whyAbsent(side, pid, nodes, metric)));
        }
        var reading = new Reading(side, pid, metric, value, what);
        return Stream.concat(
                        budget.max().map(max -> againstMax(reading, max)).stream(),
                        budget.maxGrowth().map(max -> againstBaseline(reading, max, baseline)).stream())
                .map(outcome ->
                        outcome.unless(check.doubt(side.snapshot(), pid, view).or(() -> leftOutOfSum(reading))))
                .toList();
    }

    /** A sum that lacks a process is too low, so it can fail a limit but not meet one. */
    private Optional<String> leftOutOfSum(Reading sum) {
        Snapshot snapshot = sum.side.snapshot();
        boolean isSummedHere = sum.pid == ProcessInfo.ALL
                && snapshot.total(sum.pid, view, sum.metric).isEmpty();
        return Views.partsOf(snapshot, sum.pid, view).stream()
                .filter(part -> isSummedHere
                        && snapshot.tree(part, view)
                                .filter(tree -> !tree.metrics().isEmpty() && !tree.has(sum.metric))
                                .isPresent())
                .findFirst()
                .map(part -> sum.side.capture().process(part).titleWithPid() + " has no " + sum.metric.id() + ".");
    }

    private Outcome againstMax(Reading now, Amount max) {
        return against(
                now.what + " is " + now.metric.unit().format(now.value),
                now.value,
                max.limit(0),
                "",
                now.metric.unit());
    }

    private Outcome againstBaseline(Reading now, Amount max, Optional<Capture> baseline) {
        if (baseline.isEmpty()) {
            return Outcome.notJudged(subject, "It limits growth, which takes a baseline to compare with.");
        }
        Check old = Check.of(baseline.get());
        Optional<Side> side = old.lastWhere(snapshot -> has(snapshot, ProcessInfo.ALL, Optional.of(now.metric)))
                .map(snapshot -> new Side(baseline.get(), snapshot));
        if (side.isEmpty()) {
            return Outcome.notJudged(
                    subject, "The baseline has no " + now.metric.id() + " in the " + view.id() + " view.");
        }
        Diff diff = Diff.of(side.get(), now.side);
        if (diff.differsInDetail(view)) {
            return Outcome.notJudged(
                    subject, "The baseline was dumped at another level of detail, so the figures are not comparable.");
        }
        Optional<Long> pid = diff.process(now.pid).flatMap(ProcessPair::before).map(ProcessInfo::pid);
        long before = pid.map(known -> figureIn(side.get(), known, now.metric)).orElse(Tree.ABSENT);
        if (before == Tree.ABSENT) {
            return Outcome.notJudged(subject, now.what + " has no counterpart in the baseline.");
        }
        Unit unit = now.metric.unit();
        String change = now.what + " went from " + unit.format(before) + " to " + unit.format(now.value) + " ("
                + unit.formatChange(now.value - before) + ")";
        return against(
                        change,
                        now.value - before,
                        max.limit(before),
                        max.isPercent() ? " (" + max.number().toPlainString() + "%)" : "",
                        unit)
                .unless(old.doubt(side.get().snapshot(), pid.orElseThrow(), view)
                        .map(doubt -> "The baseline is not sound. " + doubt));
    }

    private Outcome against(String figures, long value, long limit, String asWritten, Unit unit) {
        String verdict = value <= limit ? ", within" : ", " + unit.format(value - limit) + " over";
        return Outcome.judged(
                value <= limit, subject, figures + verdict + " the limit of " + unit.format(limit) + asWritten + ".");
    }

    /** What was not there yet has grown from nothing. */
    private long figureIn(Side side, long pid, Metric metric) {
        return Views.tree(side.capture(), side.snapshot(), pid, view)
                .filter(tree -> tree.has(metric))
                .map(tree -> {
                    int[] nodes = Wildcards.topmostMatches(tree, budget.path());
                    return nodes.length == 0 ? 0 : figure(tree, nodes, metric);
                })
                .orElse(Tree.ABSENT);
    }

    private long figure(Tree tree, int[] nodes, Metric metric) {
        if (nodes.length > 1 && !view.addsUp(metric)) {
            return Tree.ABSENT;
        }
        return IntStream.of(nodes)
                .mapToLong(node -> tree.value(node, metric))
                .filter(value -> value != Tree.ABSENT)
                .reduce(Long::sum)
                .orElse(Tree.ABSENT);
    }

    /** Of several processes together, the main metric may be one that has no sum. */
    private Metric mainMetric(Tree tree) {
        Metric main = view.mainMetric(tree);
        return Stream.concat(Stream.of(main), Comparisons.metrics(view).stream())
                .filter(metric -> tree.total(metric).isPresent())
                .findFirst()
                .orElse(main);
    }

    private List<Long> holders(Snapshot snapshot) {
        return processPattern
                .map(fits -> snapshot.pids().stream()
                        .filter(check::covers)
                        .filter(pid -> namesOf(check.capture().process(pid)).anyMatch(fits))
                        .toList())
                .orElse(List.of(check.pid()));
    }

    private static Stream<String> namesOf(ProcessInfo process) {
        return Stream.concat(
                Stream.of(process.name(), process.title(), String.valueOf(process.pid())), process.labels().stream());
    }

    private boolean has(Snapshot snapshot, long pid, Optional<Metric> metric) {
        return (pid == ProcessInfo.ALL ? snapshot.holders() : Set.of(pid))
                .stream()
                        .flatMap(holder -> snapshot.tree(holder, view).stream())
                        .anyMatch(tree -> metric.map(tree::has).orElse(true));
    }

    private String whyNoSnapshot() {
        if (budget.process().isPresent()
                && check.lastWhere(snapshot -> !holders(snapshot).isEmpty()).isEmpty()) {
            return "No process matches \"" + budget.process().get() + "\".";
        }
        String figure = budget.metric().map(metric -> metric.id() + " in the ").orElse("") + view.id() + " view";
        return "There is no " + figure + " to judge."
                + budget.metric()
                        .flatMap(check.capture()::whyAbsent)
                        .map(why -> " " + why)
                        .orElse("");
    }

    private String whyAbsent(Side side, long pid, int[] nodes, Metric metric) {
        if (!view.addsAcrossProcesses(metric)
                && Views.partsOf(side.snapshot(), pid, view).size() > 1) {
            return " cannot be summed. Name a process, or a metric that counts shared bytes once.";
        }
        return nodes.length > 1 && !view.addsUp(metric)
                ? " cannot be summed over the " + Unit.countOf(nodes.length, "node") + " that match."
                : " is not in the capture.";
    }

    /** The budget's figure for one process, and what to call it. */
    private record Reading(Side side, long pid, Metric metric, long value, String what) {}
}
