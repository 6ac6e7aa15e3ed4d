package dev.memtally.ui.gpu;

import dev.memtally.analysis.gpu.GpuTypes;
import dev.memtally.analysis.gpu.HeldObjects;
import dev.memtally.analysis.gpu.HeldObjects.Group;
import dev.memtally.analysis.gpu.Verdict;
import dev.memtally.model.Unit;
import dev.memtally.model.gpu.GpuObject;
import dev.memtally.model.gpu.GpuRun;
import dev.memtally.model.gpu.GpuRun.FailedAllocation;
import dev.memtally.ui.results.ResultRow;
import dev.memtally.ui.results.Tone;
import dev.memtally.ui.results.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One run's part of the table, whose columns are: name, each, objects, total, oldest, log line. */
record ObjectRows(ObjectQuery query, HeldObjects held, Verdict verdict) {
    boolean isEmpty() {
        return held.objects().isEmpty() && query.failuresOf(held.run()).isEmpty();
    }

    /** For a table of several runs. */
    ResultRow<LogPlace> runRow(boolean isOpen) {
        GpuRun run = held.run();
        return ResultRow.<LogPlace>of(
                        run.index(),
                        Value.text(
                                RunStatus.titleOf(run) + " · " + verdict.label(),
                                verdict == Verdict.LEAK ? Tone.BAD : Tone.STRONG),
                        Value.BLANK,
                        Value.count(held.objects().size()),
                        Value.bytes(held.bytes()))
                .leadingTo(new LogPlace(run.index(), OptionalLong.empty()))
                .withChildren(isOpen, this::rows);
    }

    List<ResultRow<LogPlace>> rows() {
        var rows = new ArrayList<ResultRow<LogPlace>>();
        List<FailedAllocation> failures = query.failuresOf(held.run());
        if (!failures.isEmpty()) {
            long count = failures.stream().mapToLong(FailedAllocation::repeats).sum();
            rows.add(ResultRow.<LogPlace>of("failed", Value.text(Unit.countOf(count, "failed allocation"), Tone.BAD))
                    .leadingTo(placeOf(failures.get(0).lineNumber()))
                    .withChildren(false, () -> ResultRow.each(failures, this::rowOf)));
        }
        held.groupedBy(query.grouping().keys()).forEach(group -> rows.add(rowOf(group)));
        return rows;
    }

    private ResultRow<LogPlace> rowOf(Group group) {
        GpuObject oldest = group.objects().get(0);
        OptionalLong each = group.key().sizeBytes();
        return ResultRow.<LogPlace>of(
                        group.key(),
                        Value.text(nameOf(group.key()), Tone.PLAIN),
                        each.isPresent() ? Value.bytes(each.getAsLong()) : Value.BLANK,
                        Value.count(group.objects().size()),
                        Value.bytes(group.bytes()),
                        ageOf(oldest),
                        lineOf(oldest.lineNumber()))
                .leadingTo(placeOf(oldest.lineNumber()))
                .withChildren(false, () -> ResultRow.each(group.objects(), this::rowOf));
    }

    /** The type goes without saying where one is selected, and the size has a column. */
    private String nameOf(HeldObjects.Key key) {
        Stream<String> type = key.bucket().stream()
                .filter(bucket -> !bucket.equals(query.bucket()))
                .map(GpuTypes::nameOf);
        String name = Stream.concat(key.call().stream().filter(call -> !call.isEmpty()), type)
                .collect(Collectors.joining(" · "));
        return name.isEmpty() ? key.bucket().map(GpuTypes::nameOf).orElse(key.label()) : name;
    }

    private ResultRow<LogPlace> rowOf(GpuObject object) {
        return ResultRow.<LogPlace>of(
                        object.position(),
                        Value.text("id " + object.hexId(), Tone.PLAIN)
                                .explainedBy(object.bucket() + during(object.call())),
                        Value.bytes(object.sizeBytes()),
                        Value.BLANK,
                        Value.BLANK,
                        ageOf(object),
                        lineOf(object.lineNumber()))
                .leadingTo(placeOf(object.lineNumber()));
    }

    private ResultRow<LogPlace> rowOf(FailedAllocation failure) {
        ResultRow<LogPlace> row = ResultRow.<LogPlace>of(
                        failure.position(),
                        Value.text(failure.type() + during(failure.call()), Tone.PLAIN),
                        Value.bytes(failure.sizeBytes()),
                        Value.count(failure.repeats()),
                        Value.BLANK,
                        Value.BLANK,
                        lineOf(failure.lineNumber()))
                .leadingTo(placeOf(failure.lineNumber()));
        return failure.trackerNotes().isEmpty()
                ? row
                : row.withChildren(
                        true,
                        () -> ResultRow.each(
                                failure.trackerNotes(), note -> ResultRow.of(note, Value.text(note, Tone.MUTED))));
    }

    private static String during(String call) {
        return call.isEmpty() ? "" : ", during " + call;
    }

    private static Value ageOf(GpuObject object) {
        return Value.text("frame " + Unit.COUNT.format(object.frame()), Tone.PLAIN)
                .explainedBy(object.moment().toString());
    }

    private static Value lineOf(long lineNumber) {
        return Value.text(Unit.COUNT.format(lineNumber), Tone.LINK).explainedBy("");
    }

    private LogPlace placeOf(long lineNumber) {
        return new LogPlace(held.run().index(), OptionalLong.of(lineNumber));
    }
}
