package dev.memtally.bench;

import dev.memtally.live.adb.AdbSource;
import dev.memtally.model.NodePath;
import dev.memtally.model.NodeRef;
import dev.memtally.model.View;
import dev.memtally.testing.StandInAdb;
import dev.memtally.ui.DrivenWindow;
import dev.memtally.ui.Fx;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryUsage;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;

/**
 * Streams 100,000 log lines a second from a stand-in adb to the disk and the real window's GPU page: first into an
 * empty recording, and again after many events. The arguments are the seconds to measure each time (10) and the
 * millions of events (20). Those need 3 GB of disk, which it gives back.
 *
 * <p>"Line to screen" runs from a line's sending until the pulse after the one that laid out a total that includes it.
 */
public final class LiveBenchmark {
    private static final int FRAMES_A_SECOND = 100;
    private static final int WARM_UP_SECONDS = 3;

    /** A pipe would hold the sender back too. */
    private static final int MAX_FRAMES_UNREAD = 400;

    private final StandInAdb phone = new StandInAdb();
    private final BusyGame game = new BusyGame();
    private final Queue<Long> sentNanos = new ConcurrentLinkedQueue<>();
    private final List<Long> delays = new ArrayList<>();
    private final List<Long> pulseGaps = new ArrayList<>();
    private final DrivenWindow window;
    private int framesSent;
    private volatile long framesShown;
    private long framesLaidOut;
    private long pulseNanos;

    private LiveBenchmark(DrivenWindow window) {
        this.window = window;
    }

    public static void main(String[] args) throws IOException {
        int seconds = args.length > 0 ? Integer.parseInt(args[0]) : 10;
        int millions = args.length > 1 ? Integer.parseInt(args[1]) : 20;
        var benchmark = new LiveBenchmark(DrivenWindow.start(1440, 900));
        try {
            benchmark.attach();
            benchmark.stream(WARM_UP_SECONDS);
            benchmark.measure("at the start", seconds);
            benchmark.rushTo(millions * 1_000_000L);
            benchmark.measure("after " + millions + " million events", seconds);
            benchmark.window.screenshot(Path.of("target", "screenshots", "live-benchmark.png"));
            System.gc();
            MemoryUsage heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage();
            System.out.printf(
                    "heap: %d MB in use of %d MB allowed%n", heap.getUsed() / 1_000_000, heap.getMax() / 1_000_000);
        } finally {
            Fx.run(() ->
                    benchmark.window.workspace().withFront(tab -> tab.origin().close()));
            Platform.exit();
        }
    }

    private void attach() throws IOException {
        phone.run(BusyGame.PID, "com.example.game", 300_000);
        phone.reply("echo $EPOCHREALTIME", game.clock() + "\n");
        var source = new AdbSource(phone.adb().choose(Optional.empty()), Optional.of("com.example.game"));
        Fx.run(() -> window.attaching().start(source, Optional.empty()));
        awaitTrue(phone::isLogcatRunning);
        sendFrame();
        awaitTrue(() -> Fx.call(() -> window.state().capture().get().gpuLog().isPresent()));
        window.act(state -> state.reveal(new NodeRef(BusyGame.PID, View.GPU, NodePath.ROOT)));
        Fx.run(this::watchPulses);
    }

    private void measure(String when, int seconds) {
        Fx.run(() -> Stream.of(delays, pulseGaps).forEach(List::clear));
        long start = System.nanoTime();
        Duration cpuBefore = cpuTime();
        stream(seconds);
        System.out.printf(
                "%s: %,d lines a second, %d ms of CPU a second%n",
                when,
                linesASecond(seconds * FRAMES_A_SECOND, start),
                cpuTime().minus(cpuBefore).toMillis() / seconds);
        Fx.run(() -> {
            print("line to screen", delays);
            print("between pulses", pulseGaps);
        });
    }

    private void stream(int seconds) {
        long start = System.nanoTime();
        for (long frame = 0; frame < (long) seconds * FRAMES_A_SECOND; frame++) {
            LockSupport.parkNanos(start + TimeUnit.SECONDS.toNanos(frame) / FRAMES_A_SECOND - System.nanoTime());
            sendFrame();
        }
        awaitTrue(() -> framesShown == framesSent);
    }

    private void rushTo(long events) {
        long start = System.nanoTime();
        int before = framesSent;
        while ((long) framesSent * BusyGame.EVENTS_A_FRAME < events) {
            awaitTrue(() -> framesSent - framesShown < MAX_FRAMES_UNREAD);
            sendFrame();
        }
        awaitTrue(() -> framesShown == framesSent);
        System.out.printf("as fast as it goes: %,d lines a second%n", linesASecond(framesSent - before, start));
    }

    private void sendFrame() {
        String lines = game.nextFrame();
        phone.reply("echo $EPOCHREALTIME", game.clock() + "\n");
        sentNanos.add(System.nanoTime());
        phone.stream(lines);
        framesSent++;
    }

    private void watchPulses() {
        Node details = window.find("#side");
        pulseNanos = System.nanoTime();
        new AnimationTimer() {
            @Override
            public void handle(long now) {
                Platform.requestNextPulse();
            }
        }.start();
        window.stage().getScene().addPostLayoutPulseListener(() -> {
            long now = System.nanoTime();
            pulseGaps.add(now - pulseNanos);
            pulseNanos = now;
            LongStream.range(framesShown, framesLaidOut).forEach(frame -> delays.add(now - sentNanos.remove()));
            framesShown = framesLaidOut;
            if (details.lookup(".fact-exact") instanceof Label total) {
                framesLaidOut =
                        Long.parseLong("0" + total.getText().replaceAll("\\D", "")) / BusyGame.KEPT_BYTES_A_FRAME;
            }
        });
    }

    private static Duration cpuTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }

    private static long linesASecond(int frames, long startNanos) {
        return TimeUnit.SECONDS.toNanos(frames) / (System.nanoTime() - startNanos) * BusyGame.LINES_A_FRAME;
    }

    private static void print(String what, List<Long> nanos) {
        long[] millis = nanos.stream()
                .mapToLong(TimeUnit.NANOSECONDS::toMillis)
                .sorted()
                .toArray();
        System.out.printf(
                "  %s: median %d ms, 99th percentile %d ms, worst %d ms%n",
                what, millis[millis.length / 2], millis[millis.length * 99 / 100], millis[millis.length - 1]);
    }

    private static void awaitTrue(BooleanSupplier condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(30);
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() > deadline) {
                throw new IllegalStateException("The window has stopped following the log");
            }
            LockSupport.parkNanos(1_000_000);
        }
    }
}
