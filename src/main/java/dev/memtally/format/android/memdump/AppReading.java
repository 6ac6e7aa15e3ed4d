package dev.memtally.format.android.memdump;

import dev.memtally.format.android.reading.Readings;
import dev.memtally.format.android.reading.Report;
import dev.memtally.model.Metric;
import dev.memtally.model.NodePath;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import dev.memtally.model.View;
import java.util.LinkedHashMap;
import java.util.Map;

/** What memdump or memreport found for the processes of one app. Shares can be settled only once all are counted. */
final class AppReading {
    private final Readings readings;
    private final Map<Long, Member> members = new LinkedHashMap<>();
    private final Map<String, Double> printedFootprints = new LinkedHashMap<>();

    AppReading(Readings readings) {
        this.readings = readings;
        Report report = readings.report();
        report.absent("memdump does not measure PSS. Its footprint counts shared pages once instead.", Metric.PSS);
        report.absent(
                "memdump -a and the later memreport print only a process's share of what the app shares. Capture "
                        + "memdump PID... without -a for the full amount.",
                Metric.SHARED_APP,
                Metric.SHARED,
                Metric.RESIDENT);
        report.absent(
                "This old layout does not say how many of the three or more processes share a page. Capture two "
                        + "processes, or use a later memdump.",
                Metric.SHARED_APP_SHARE,
                Metric.FOOTPRINT);
        report.absent(
                "Only memdump's long form lists mappings by name. Open the output of memdump PID... itself.",
                Metric.UNNAMED_RESIDENT);
    }

    boolean has(long pid) {
        return members.containsKey(pid);
    }

    int size() {
        return members.size();
    }

    /** The categories are memreport's, by label. */
    void add(long pid, Split total, Map<String, Split> categories) {
        members.put(pid, new Member(total, categories));
    }

    /** The app's footprint in a category, where the input has done the sum. */
    void printedFootprint(String label, double bytes) {
        printedFootprints.put(label, bytes);
    }

    /** Ends the reading's snapshot. */
    void publish() {
        var footprints = new LinkedHashMap<String, Double>();
        double appFootprint = 0;
        for (Map.Entry<Long, Member> member : members.entrySet()) {
            Split total = member.getValue().total.inAppOf(size());
            total.set(readings.tree(member.getKey(), View.OS), Tree.ROOT);
            appFootprint += total.footprint();
            member.getValue().categories.forEach((label, printed) -> {
                Split split = printed.inAppOf(size());
                TreeBuilder categories = readings.tree(member.getKey(), View.CATEGORIES);
                split.set(categories, categories.child(Tree.ROOT, label));
                footprints.merge(label, split.footprint(), Double::sum);
            });
        }
        footprints.putAll(printedFootprints);
        footprints.forEach((label, bytes) -> setForApp(View.CATEGORIES, NodePath.of(label), bytes));
        if (size() > 1) {
            setForApp(View.OS, NodePath.ROOT, printedFootprints.getOrDefault(Category.TOTAL.label(), appFootprint));
        }
        readings.next();
    }

    private void setForApp(View view, NodePath path, double footprint) {
        if (!Double.isNaN(footprint)) {
            TreeBuilder tree = readings.tree(ProcessInfo.ALL, view);
            tree.set(tree.node(path), Metric.FOOTPRINT, Split.rounded(footprint));
        }
    }

    private record Member(Split total, Map<String, Split> categories) {}
}
