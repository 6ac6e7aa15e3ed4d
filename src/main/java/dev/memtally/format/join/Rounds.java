package dev.memtally.format.join;

import dev.memtally.format.Format;
import dev.memtally.format.Formats;
import dev.memtally.format.Part;
import dev.memtally.model.Diagnostic;
import dev.memtally.model.Diagnostic.Severity;
import dev.memtally.model.Moment;
import dev.memtally.model.Snapshot;
import dev.memtally.model.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Puts the snapshots of several files in order. Whoever polls a device runs one tool after another, for one process
 * after another: what one such round gave becomes one snapshot.
 */
final class Rounds {
    private static final double MAX_SECONDS_BETWEEN_TOOLS = 60;
    private static final double MAX_SECONDS_BETWEEN_PROCESSES = 1;

    private record Reading(Format format, Snapshot snapshot) {}

    private Rounds() {}

    /** The GPU log's own state is left out: {@link LogAlignment} puts it back, as it was at each round. */
    static List<Snapshot> of(List<Part> parts, Memo memo, List<Diagnostic> diagnostics) {
        var readings = new ArrayList<Reading>();
        for (Part part : parts) {
            for (Snapshot snapshot : part.capture().snapshots()) {
                Snapshot polled = part.capture().gpuLog().isPresent() ? snapshot.without(View.GPU) : snapshot;
                if (!polled.holders().isEmpty()) {
                    readings.add(new Reading(part.format(), parts.size() > 1 ? withSharedTime(polled) : polled));
                }
            }
        }
        List<List<Reading>> rounds =
                areOnOneClock(readings) ? inRounds(readings) : pairedFromTheEnd(readings, diagnostics);
        if (rounds.stream().anyMatch(Rounds::isGuessed)) {
            diagnostics.add(
                    new Diagnostic(
                            Severity.WARNING,
                            "Files of different processes have no times, and are taken to be of one device at one moment. If they are not, open them one by one."));
        }
        return rounds.stream()
                .map(round -> memo.get(round, () -> merged(round)))
                .toList();
    }

    /** Each script's elapsed time starts from its own zero, and so cannot order two files. */
    private static Snapshot withSharedTime(Snapshot snapshot) {
        boolean isElapsed = snapshot.moment().clock() == Moment.Clock.ELAPSED;
        return isElapsed ? snapshot.toBuilder().at(Moment.UNKNOWN).build() : snapshot;
    }

    private static boolean areOnOneClock(List<Reading> readings) {
        return readings.stream().allMatch(each -> timeOf(each).isComparableTo(timeOf(readings.get(0))));
    }

    private static List<List<Reading>> inRounds(List<Reading> readings) {
        var ordered = new ArrayList<>(readings);
        if (areOnOneClock(readings)) {
            ordered.sort(Comparator.comparingLong(reading -> timeOf(reading).nanos()));
        }
        var rounds = new ArrayList<List<Reading>>();
        for (Reading reading : ordered) {
            if (rounds.isEmpty()
                    || !rounds.get(rounds.size() - 1).stream().allMatch(other -> goTogether(other, reading))) {
                rounds.add(new ArrayList<>());
            }
            rounds.get(rounds.size() - 1).add(reading);
        }
        return rounds;
    }

    private static boolean goTogether(Reading earlier, Reading later) {
        if (!earlier.format.joinsOtherKinds() || !later.format.joinsOtherKinds()) {
            return false;
        }
        boolean isTimed = timeOf(later).isComparableTo(timeOf(earlier));
        if (!isTimed && (timeOf(earlier).isKnown() || timeOf(later).isKnown())) {
            return false;
        }
        double seconds = isTimed ? timeOf(later).secondsSince(timeOf(earlier)) : 0;
        if (!earlier.format.equals(later.format)) {
            return seconds <= MAX_SECONDS_BETWEEN_TOOLS;
        }
        return seconds <= MAX_SECONDS_BETWEEN_PROCESSES
                && isOfOneProcess(earlier)
                && isOfOneProcess(later)
                && !earlier.snapshot.holders().equals(later.snapshot.holders());
    }

    /** A list of many is a whole reading already, and a process without a pid may be any. */
    private static boolean isOfOneProcess(Reading reading) {
        Set<Long> holders = reading.snapshot.holders();
        return holders.size() == 1 && holders.iterator().next() > 0;
    }

    /** Whether only the lack of a time lets two processes that one tool read share a snapshot. */
    private static boolean isGuessed(List<Reading> round) {
        List<Format> untimed = round.stream()
                .filter(reading -> !timeOf(reading).isKnown())
                .map(Reading::format)
                .toList();
        return Set.copyOf(untimed).size() < untimed.size();
    }

    /** Without a common clock, each kind is put in order on its own, and the last of each go together. */
    private static List<List<Reading>> pairedFromTheEnd(List<Reading> readings, List<Diagnostic> diagnostics) {
        Map<Format, List<Reading>> byKind = new LinkedHashMap<>();
        readings.forEach(reading -> byKind.computeIfAbsent(reading.format, unused -> new ArrayList<>())
                .add(reading));
        List<List<List<Reading>>> series = byKind.values().stream()
                .map(Rounds::inRounds)
                // Of equally long ones, that with the most processes is the likeliest to relate the others.
                .sorted(Comparator.comparingInt((List<List<Reading>> rounds) -> -rounds.size())
                        .thenComparingInt(
                                rounds -> -pidsIn(rounds.get(rounds.size() - 1)).size()))
                .toList();
        List<List<Reading>> longest = series.get(0);
        for (List<List<Reading>> shorter : series.subList(1, series.size())) {
            pairInto(longest, shorter);
        }
        if (series.size() > 1 && longest.size() > 1) {
            diagnostics.add(new Diagnostic(
                    Severity.WARNING,
                    "These files have no clock in common, so their snapshots are paired by order, from the last. "
                            + "Put the time in each file's name, as in meminfo_20270102_132630.txt."));
        }
        return longest;
    }

    /** A round that has no process in common with any that is left stands alone, so that no total mixes two devices. */
    private static void pairInto(List<List<Reading>> rounds, List<List<Reading>> others) {
        int end = rounds.size();
        for (int at = others.size() - 1; at >= 0; at--) {
            List<Reading> other = others.get(at);
            int partner = end - 1;
            while (partner >= 0 && !mayBeOfOneDevice(rounds.get(partner), other)) {
                partner--;
            }
            if (partner < 0) {
                rounds.add(0, other);
                end++;
            } else {
                rounds.get(partner).addAll(other);
                end = partner;
            }
        }
    }

    private static boolean mayBeOfOneDevice(List<Reading> round, List<Reading> other) {
        Set<Long> ours = pidsIn(round);
        Set<Long> theirs = pidsIn(other);
        return ours.isEmpty() || theirs.isEmpty() || !Collections.disjoint(ours, theirs);
    }

    private static Set<Long> pidsIn(List<Reading> round) {
        return round.stream()
                .flatMap(reading -> reading.snapshot.pids().stream())
                .collect(Collectors.toSet());
    }

    private static Snapshot merged(List<Reading> round) {
        return round.stream()
                .sorted(Comparator.comparingInt(reading -> Formats.ALL.indexOf(reading.format)))
                .map(Reading::snapshot)
                .reduce(Overlay::of)
                .map(snapshot -> round.size() == 1
                        ? snapshot
                        : snapshot.toBuilder().at(timeOf(round.get(0))).build())
                .orElseThrow();
    }

    private static Moment timeOf(Reading reading) {
        return reading.snapshot.moment();
    }
}
