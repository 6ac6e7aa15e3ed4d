package dev.memtally.analysis.diff;

import dev.memtally.analysis.Comparisons;
import dev.memtally.model.Metric;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Pairs the processes of two sides: by pid within one run, else by name and labels, and then by what they hold. */
final class ProcessMatcher {
    /** Two files are of one run if this share of their processes agree in pid and name. */
    private static final double SAME_RUN_SHARE = 0.8;

    /** Beyond this many possible pairs of namesakes, they are paired in order of size alone. */
    private static final int MAX_CANDIDATES = 10_000;

    private final Side before;
    private final Side after;
    private final Set<ProcessInfo> unpairedBefore;
    private final Set<ProcessInfo> unpairedAfter;
    private final List<ProcessPair> pairs = new ArrayList<>();
    private final VolatileNames fold = new VolatileNames();

    private ProcessMatcher(Side before, Side after) {
        this.before = before;
        this.after = after;
        unpairedBefore = new LinkedHashSet<>(before.processes());
        unpairedAfter = new LinkedHashSet<>(after.processes());
    }

    static boolean isSameRun(Side before, Side after) {
        List<ProcessInfo> old = before.processes();
        long agreeing = old.stream()
                .filter(process -> process.pid() > 0
                        && !after.snapshot().trees(process.pid()).isEmpty()
                        && after.capture().process(process.pid()).name().equals(process.name()))
                .count();
        return before.capture().equals(after.capture())
                || (agreeing > 0
                        && agreeing
                                >= SAME_RUN_SHARE
                                        * Math.min(old.size(), after.processes().size()));
    }

    static List<ProcessPair> pair(Side before, Side after) {
        var matcher = new ProcessMatcher(before, after);
        if (before.capture().equals(after.capture())) {
            matcher.pairBy(ProcessInfo::pid, process -> true);
        } else {
            matcher.pairAcrossFiles();
        }
        matcher.unpairedAfter.forEach(
                process -> matcher.pairs.add(new ProcessPair(Optional.empty(), Optional.of(process))));
        matcher.unpairedBefore.forEach(
                process -> matcher.pairs.add(new ProcessPair(Optional.of(process), Optional.empty())));
        matcher.pairs.sort(Comparator.comparingLong(pair -> pair.latest().pid()));
        return List.copyOf(matcher.pairs);
    }

    /** Labels come before pids, which two runs in a container may share by chance. */
    private void pairAcrossFiles() {
        boolean isSameRun = isSameRun(before, after);
        pairBy(process -> process, process -> isSameRun && !process.labels().isEmpty());
        pairBy(
                process -> List.of(process.name(), Set.copyOf(process.labels())),
                process -> !process.labels().isEmpty());
        pairBy(process -> List.of(process.name(), process.pid()), process -> isSameRun);
        pairBy(ProcessInfo::name, process -> true);
        pairBy(process -> fold.apply(process.name()), process -> true);
        pairBy(
                process -> "",
                process -> before.processes().size() == 1 && after.processes().size() == 1);
    }

    private void pairBy(Function<ProcessInfo, Object> key, Predicate<ProcessInfo> applies) {
        Map<Object, List<ProcessInfo>> olds =
                unpairedBefore.stream().filter(applies).collect(Collectors.groupingBy(key));
        unpairedAfter.stream()
                .filter(applies)
                .collect(Collectors.groupingBy(key))
                .forEach((shared, news) -> pairAlike(olds.getOrDefault(shared, List.of()), news));
    }

    private void pairAlike(List<ProcessInfo> olds, List<ProcessInfo> news) {
        if (olds.size() == 1 && news.size() == 1) {
            pairIfFree(olds.get(0), news.get(0));
            return;
        }
        List<Profile> oldProfiles = profiles(olds, before, news, after);
        List<Profile> newProfiles = profiles(news, after, olds, before);
        if ((long) olds.size() * news.size() > MAX_CANDIDATES) {
            IntStream.range(0, Math.min(olds.size(), news.size()))
                    .forEach(rank -> pairIfFree(oldProfiles.get(rank).process, newProfiles.get(rank).process));
            return;
        }
        oldProfiles.stream()
                .flatMap(old -> newProfiles.stream()
                        .map(next -> new Candidate(old.process, next.process, old.distanceTo(next))))
                .sorted(Comparator.comparingDouble(Candidate::distance))
                .forEach(candidate -> pairIfFree(candidate.before, candidate.after));
    }

    private void pairIfFree(ProcessInfo old, ProcessInfo next) {
        if (unpairedBefore.contains(old) && unpairedAfter.remove(next)) {
            unpairedBefore.remove(old);
            pairs.add(ProcessPair.of(old, next));
        }
    }

    /** Largest first, over the views that the other side has too. */
    private List<Profile> profiles(List<ProcessInfo> processes, Side side, List<ProcessInfo> others, Side otherSide) {
        Set<View> views = EnumSet.noneOf(View.class);
        others.forEach(
                other -> views.addAll(otherSide.snapshot().trees(other.pid()).keySet()));
        return processes.stream()
                .map(process -> profile(process, side, views))
                .sorted(Comparator.comparingLong(Profile::total).reversed())
                .toList();
    }

    private Profile profile(ProcessInfo process, Side side, Set<View> views) {
        var sizes = new HashMap<String, Long>();
        side.snapshot().trees(process.pid()).forEach((view, tree) -> {
            Metric metric = Comparisons.metrics(view).stream()
                    .filter(tree::has)
                    .findFirst()
                    .orElse(Metric.SIZE);
            for (int node : !views.contains(view)
                    ? new int[0]
                    : tree.size() == 1 ? new int[] {Tree.ROOT} : tree.children(Tree.ROOT)) {
                sizes.merge(
                        view + "/" + fold.apply(tree.label(node)), Math.abs(tree.valueOrZero(node, metric)), Long::sum);
            }
        });
        return new Profile(
                process,
                sizes,
                sizes.values().stream().mapToLong(Long::longValue).sum());
    }

    /** What a process holds: the size of each top-level node. */
    private record Profile(ProcessInfo process, Map<String, Long> sizes, long total) {
        /** By square roots, so that one allocator that leaked does not outweigh all that the two have in common. */
        double distanceTo(Profile other) {
            return Stream.concat(sizes.keySet().stream(), other.sizes.keySet().stream())
                    .distinct()
                    .mapToDouble(key -> Math.abs(Math.sqrt(
                                    sizes.getOrDefault(key, 0L).doubleValue())
                            - Math.sqrt(other.sizes.getOrDefault(key, 0L).doubleValue())))
                    .sum();
        }
    }

    private record Candidate(ProcessInfo before, ProcessInfo after, double distance) {}
}
