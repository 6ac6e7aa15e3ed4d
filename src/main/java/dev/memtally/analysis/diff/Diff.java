package dev.memtally.analysis.diff;

import dev.memtally.analysis.Comparisons;
import dev.memtally.analysis.Views;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Two snapshots compared. Making one only pairs the processes; each answer is worked out when it is asked for. */
public final class Diff {
    /** Categories overlap, and shared segments are charged to the allocators, which are ranked already. */
    private static final Set<View> UNRANKED = EnumSet.of(View.CATEGORIES, View.GLOBAL);

    private final Side before;
    private final Side after;
    private final List<ProcessPair> processes;
    private final boolean isSameRun;

    private Diff(Side before, Side after) {
        this.before = before;
        this.after = after;
        processes = ProcessMatcher.pair(before, after);
        isSameRun = ProcessMatcher.isSameRun(before, after);
    }

    /** Two moments of one run are told by their having the very same {@link Capture}. */
    public static Diff of(Side before, Side after) {
        return new Diff(before, after);
    }

    /** Of the last whole snapshot of each. */
    public static Diff of(Capture before, Capture after) {
        return of(Side.lastOf(before), Side.lastOf(after));
    }

    public Side before() {
        return before;
    }

    public Side after() {
        return after;
    }

    boolean isSameRun() {
        return isSameRun;
    }

    /** Every process of either side, by rising pid, without {@link ProcessPair#ALL}. */
    public List<ProcessPair> processes() {
        return processes;
    }

    /** The pair of a pid of the new side, or of one that is gone; {@link ProcessPair#ALL} for the whole capture. */
    public Optional<ProcessPair> process(long pid) {
        return Stream.concat(Stream.of(ProcessPair.ALL), processes.stream())
                .filter(pair -> pair.latest().pid() == pid)
                .min(Comparator.comparing(ProcessPair::presence));
    }

    /** The views that both sides have. Before a log's first event there are none, and everything is new. */
    public Set<View> views() {
        Set<View> views = Views.available(after.snapshot(), ProcessInfo.ALL);
        if (!(isSameRun && before.snapshot().holders().isEmpty())) {
            views.retainAll(Views.available(before.snapshot(), ProcessInfo.ALL));
        }
        return views;
    }

    /** Sentences on where the sides are not comparable; empty if they are. */
    public List<String> notes() {
        return Caveats.of(this);
    }

    /** Whether the sides' trees differ because they were dumped at different levels of detail. */
    public boolean differsInDetail(View view) {
        Set<Snapshot.Detail> levels =
                EnumSet.of(before.snapshot().detail(), after.snapshot().detail());
        return view == View.ALLOCATORS && levels.size() > 1 && !levels.contains(Snapshot.Detail.UNSTATED);
    }

    /** The metric that a view is compared by: the best of those that the most processes have on both sides. */
    public Optional<Metric> metric(View view) {
        ToLongFunction<Metric> pairsWithIt = metric ->
                comparable(view, metric).size() * 2L + (hasOnBothSides(ProcessPair.ALL, view, metric) ? 1 : 0);
        return Comparisons.metrics(view).stream()
                .filter(metric -> pairsWithIt.applyAsLong(metric) > 0 && sidesHave(view, metric))
                .max(Comparator.comparingLong(pairsWithIt));
    }

    /** A process's signed tree by the view's {@link #metric}. */
    public Optional<SignedTree> tree(ProcessPair process, View view) {
        return metric(view).flatMap(metric -> tree(process, view, metric));
    }

    /** Empty unless each side that has the process has the figure too. */
    public Optional<SignedTree> tree(ProcessPair process, View view, Metric metric) {
        if (!process.equals(ProcessPair.ALL)) {
            return hasOnBothSides(process, view, metric)
                    ? Optional.of(signed(process, view, metric))
                    : Optional.empty();
        }
        Optional<Tree> old = Views.tree(before.capture(), before.snapshot(), ProcessInfo.ALL, view);
        Optional<Tree> next = Views.tree(after.capture(), after.snapshot(), ProcessInfo.ALL, view);
        return views().contains(view)
                        && Stream.concat(old.stream(), next.stream()).allMatch(tree -> tree.has(metric))
                ? Optional.of(new SignedTree(process, view, metric, old, next, naming(view)))
                : Optional.empty();
    }

    /** The ranked changes of each view, the processes' totals last. It costs a pass over every node of both sides. */
    public List<ViewDiff> ranked() {
        return ranked(ProcessPair.ALL);
    }

    /** The same within one process. */
    public List<ViewDiff> ranked(ProcessPair process) {
        return views().stream()
                .filter(view -> !UNRANKED.contains(view))
                .sorted(Comparator.comparing(view -> view == View.OS))
                .flatMap(view ->
                        process.equals(ProcessPair.ALL) ? ranked(view).stream() : ranked(process, view).stream())
                .toList();
    }

    /** One for all processes together; or, where their figures may not be summed, one for each process. */
    public List<ViewDiff> ranked(View view) {
        Optional<Metric> found = rankedMetric(view);
        if (found.isEmpty()) {
            return List.of();
        }
        Metric metric = found.get();
        List<ProcessPair> pairs = comparable(view, metric);
        List<SignedTree> trees = (pairs.isEmpty() ? List.of(ProcessPair.ALL) : pairs)
                .parallelStream().map(pair -> signed(pair, view, metric)).toList();
        if (trees.size() == 1 || view.addsAcrossProcesses(metric)) {
            return List.of(Ranking.rank(ProcessPair.ALL, trees, differsInDetail(view)));
        }
        return trees.stream()
                .map(tree -> Ranking.rank(tree.process(), List.of(tree), differsInDetail(view)))
                .sorted(Comparator.comparingLong(each -> -Math.abs(each.change())))
                .toList();
    }

    private Optional<ViewDiff> ranked(ProcessPair process, View view) {
        return rankedMetric(view)
                .flatMap(metric -> tree(process, view, metric))
                .map(tree -> Ranking.rank(process, List.of(tree), differsInDetail(view)));
    }

    private Optional<Metric> rankedMetric(View view) {
        return metric(view).filter(metric -> view.addsUp(metric) || view == View.KERNEL);
    }

    private List<ProcessPair> comparable(View view, Metric metric) {
        return processes.stream()
                .filter(pair -> hasOnBothSides(pair, view, metric))
                .toList();
    }

    private boolean hasOnBothSides(ProcessPair pair, View view, Metric metric) {
        return (pair.before().isEmpty() || has(before.tree(pair.before(), view), metric))
                && (pair.after().isEmpty() || has(after.tree(pair.after(), view), metric));
    }

    /** Processes that only one side has do not make a metric common to both. */
    private boolean sidesHave(View view, Metric metric) {
        return Stream.of(before.snapshot(), after.snapshot())
                .allMatch(snapshot -> snapshot.holders().isEmpty()
                        || snapshot.holders().stream().anyMatch(pid -> has(snapshot.tree(pid, view), metric)));
    }

    private static boolean has(Optional<Tree> tree, Metric metric) {
        return tree.isPresent() && tree.get().has(metric);
    }

    private SignedTree signed(ProcessPair pair, View view, Metric metric) {
        return new SignedTree(
                pair, view, metric, before.tree(pair.before(), view), after.tree(pair.after(), view), naming(view));
    }

    /** A code address holds for a run, and means something in another only as its module and offset. */
    private Function<Tree, UnaryOperator<String>> naming(View view) {
        var fold = new VolatileNames();
        return tree -> view == View.HEAP && isSameRun
                ? UnaryOperator.identity()
                : name -> fold.apply(tree.labels().apply(name));
    }
}
