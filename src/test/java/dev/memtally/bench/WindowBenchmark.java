package dev.memtally.bench;

import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import dev.memtally.model.View;
import dev.memtally.ui.DrivenWindow;
import dev.memtally.ui.Fx;
import dev.memtally.ui.state.CaptureState;
import dev.memtally.ui.state.Page;
import dev.memtally.ui.workspace.CaptureTab;
import dev.memtally.ui.workspace.Origin;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import javafx.application.Platform;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeTableView;
import javafx.scene.image.WritableImage;

/**
 * Drives the real window on the inputs given as arguments, then on a node with 200,000 children. A time runs from the
 * action until all its background work is done, laid out, and the whole window is rendered to an image.
 */
public final class WindowBenchmark {
    private static final int REPEATS = 7;
    private static final int WIDE_NODE_CHILDREN = 200_000;
    private static final Duration READING_TIME = Duration.ofSeconds(3);
    private static final String ROW = "  %-24s %6s %6s %6s %16s %10s %11s%n";

    private final DrivenWindow window;
    private final WritableImage frame = new WritableImage(1440, 900);

    private WindowBenchmark(DrivenWindow window) {
        this.window = window;
    }

    public static void main(String[] inputs) throws IOException {
        try {
            var benchmark = new WindowBenchmark(DrivenWindow.start(1440, 900));
            benchmark.draw();
            System.out.println(
                    "window up: " + ManagementFactory.getRuntimeMXBean().getUptime() + " ms");
            for (String input : inputs) {
                benchmark.run(input, () -> benchmark.window.open(Path.of(input)));
            }
            Capture wide = wideCapture();
            benchmark.run(wide.name(), () -> Fx.run(() -> benchmark.show(wide)));
        } finally {
            Platform.exit();
        }
    }

    private void run(String name, Runnable open) {
        long start = System.nanoTime();
        open.run();
        draw();
        System.out.printf("%n%s: opened in %d ms%n", name, millisSince(start));
        // The user looks at the first page before the first click.
        LockSupport.parkNanos(READING_TIME.toNanos());
        System.out.printf(ROW, "ms to drawn", "first", "median", "worst", "median laid out", "first CPU", "median CPU");
        time("nothing (render only)", round -> {});
        time("step, overview", this::step);
        timePage(Page.SHARING);
        timePage(Page.COMPARE);
        timePage(Page.VIEW);
        timeTable();
        timeChart();
        timeGpuObjects();
        time(
                "search keystroke",
                round -> ((TextField) window.stage().getScene().lookup("#search"))
                        .setText("buffer_12".substring(0, round + 1)));
        Fx.run(window.workspace()::closeAll);
    }

    private void timePage(Page page) {
        String name = page.name().toLowerCase(Locale.ROOT);
        time("page, " + name, round -> window.state().select(at -> at.withPage(round % 2 == 0 ? page : Page.OVERVIEW)));
        time("step, " + name, this::step);
    }

    private void timeTable() {
        time("process", round -> {
            var list = (ListView<?>) window.find("#processes .list-view");
            list.getSelectionModel()
                    .select(1 + round % Math.max(1, list.getItems().size() - 1));
        });
        time("step, one process", this::step);
        time("row", round -> selectRow(table(), round));
        time("expand, collapse", round -> toggleFirstRow(table()));
        time("sort", round -> {
            Node header = table().getColumns().get(round % 2).getGraphic();
            header.getOnMouseClicked().handle(null);
        });
    }

    private void timeChart() {
        if (isShown(".tree-chart-pane")) {
            time(
                    "flame graph, treemap",
                    round -> chartButton(round % 2 == 0 ? "Flame" : "Treemap").fire());
            time("step, flame graph", this::step);
        }
    }

    private void timeGpuObjects() {
        if (isShown(".gpu-pane")) {
            var objects = (TreeTableView<?>) Fx.call(() -> window.find(".gpu-pane .tree-table-view"));
            time("GPU objects, unfold", round -> toggleFirstRow(objects));
            time("GPU object's log lines", round -> selectRow(objects, round + 1));
        }
    }

    private boolean isShown(String selector) {
        return Fx.call(
                () -> window.find(selector) != null && window.find(selector).isVisible());
    }

    private ToggleButton chartButton(String text) {
        return window.find(".tree-chart-pane").lookupAll(".toggle-button").stream()
                .map(ToggleButton.class::cast)
                .filter(button -> button.getText().equals(text))
                .findFirst()
                .orElseThrow();
    }

    private static void selectRow(TreeTableView<?> table, int row) {
        table.getSelectionModel().clearAndSelect(row % table.getExpandedItemCount());
    }

    private static void toggleFirstRow(TreeTableView<?> table) {
        TreeItem<?> first = table.getTreeItem(0);
        first.setExpanded(!first.isExpanded());
    }

    /** Stays in the middle of the timeline, where the most processes are alive. */
    private void step(int round) {
        CaptureState state = window.state();
        int size = state.capture().get().timeline().size();
        int wanted = size / 2 + round * Math.max(1, size / 50) % Math.max(1, size / 2);
        state.selectStep(wanted == state.selection().get().step() ? wanted - 1 : wanted);
    }

    private TreeTableView<?> table() {
        return (TreeTableView<?>) window.find("#tree-table");
    }

    private void time(String action, IntConsumer ofRound) {
        long[] millis = new long[REPEATS];
        long[] laidOutMillis = new long[REPEATS];
        long[] cpuMillis = new long[REPEATS];
        for (int round = 0; round < REPEATS; round++) {
            int now = round;
            long cpuStart = threadsCpuMillis();
            long start = System.nanoTime();
            Fx.run(() -> ofRound.accept(now));
            Fx.settle();
            laidOutMillis[round] = millisSince(start);
            draw();
            millis[round] = millisSince(start);
            cpuMillis[round] = threadsCpuMillis() - cpuStart;
        }
        long worst = Arrays.stream(millis).max().orElseThrow();
        System.out.printf(
                ROW, action, millis[0], median(millis), worst, median(laidOutMillis), cpuMillis[0], median(cpuMillis));
    }

    private static long median(long[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }

    /** Of all Java threads, so without the compiler and the collector. A busy machine changes it little. */
    private static long threadsCpuMillis() {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        return TimeUnit.NANOSECONDS.toMillis(Arrays.stream(threads.getAllThreadIds())
                .map(threads::getThreadCpuTime)
                .sum());
    }

    private void draw() {
        Fx.settle();
        Fx.run(() -> window.stage().getScene().snapshot(frame));
    }

    private void show(Capture capture) {
        window.workspace().add(new CaptureTab(new CaptureState(capture), new Origin() {
            @Override
            public ObservableValue<String> status() {
                return new SimpleStringProperty(capture.kind());
            }

            @Override
            public List<Path> inputs() {
                return List.of();
            }
        }));
    }

    private static Capture wideCapture() {
        var random = new Random(1);
        Capture.Builder capture =
                Capture.builder("Generated").name("200,000 children").process(ProcessInfo.named(1, "Wide"));
        for (int snapshot = 0; snapshot < 4; snapshot++) {
            var tree = new TreeBuilder();
            int parent = tree.child(Tree.ROOT, "buffers");
            for (int child = 0; child < WIDE_NODE_CHILDREN; child++) {
                tree.set(tree.append(parent, "buffer_" + child), Metric.EFFECTIVE_SIZE, 1 + random.nextInt(65_536));
            }
            capture.snapshot(Snapshot.builder()
                    .put(1, View.ALLOCATORS, tree.rollUp().build())
                    .build());
        }
        return capture.build();
    }

    private static long millisSince(long startNanos) {
        return (System.nanoTime() - startNanos) / 1_000_000;
    }
}
