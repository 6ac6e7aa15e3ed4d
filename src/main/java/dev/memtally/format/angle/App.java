package dev.memtally.format.angle;

import com.carrotsearch.hppc.IntObjectHashMap;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.gpu.GpuLedger;
import dev.memtally.model.gpu.RunLedger;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The process that now has a pid. It gets a run in the ledger with its first report. */
final class App {
    /** The releases come after the {@code eglTerminate} line. In a live log, they are in after this much quiet. */
    private static final long QUIET_NANOS = Duration.ofSeconds(3).toNanos();

    private static final int NO_THREAD = -1;

    private final GpuLedger ledger;
    private final int pid;
    private final IntObjectHashMap<String> callsByThread = new IntObjectHashMap<>();
    private String name = "";
    private @Nullable RunLedger run;

    /** The thread whose failed allocation was the last report, if that was one. */
    private int failedThread = NO_THREAD;

    private boolean isTerminating;
    private int quietPosition;
    private long quietSinceNanos;

    App(GpuLedger ledger, int pid) {
        this.ledger = ledger;
        this.pid = pid;
    }

    /** The first name is kept. */
    void name(String given) {
        if (name.isEmpty() && !given.isEmpty()) {
            name = given;
            if (run != null) {
                run.rename(name);
            }
        }
    }

    void take(Message message) {
        failedThread = message.kind == Message.Kind.FAILURE ? message.header.tid() : NO_THREAD;
        switch (message.kind) {
            case ACQUIRE -> {
                isTerminating = false;
                run().acquire(message.callback, callOf(message));
            }
            case RELEASE -> run().release(message.callback);
            case FAILURE -> run().fail(message.callback, callOf(message));
            case OVERALL_STATS -> run().overallStats(message.stats);
            case TYPE_STATS -> run().typeStats(message.stats);
            case CALL -> enter(message.text, message.header.tid());
            case DAMAGED, REMARK -> {}
        }
    }

    /** A thread's last line came that many more times. Of the reports, only a failure can repeat exactly. */
    void repeatLastLine(int tid, long times) {
        if (tid == failedThread) {
            run().repeatFailure(times);
        }
    }

    /** Returns whether it concerns a run. */
    boolean linesExpired() {
        if (run != null) {
            run.linesExpired();
        }
        return run != null;
    }

    /** Returns false if there is no failed allocation to keep the note with. */
    boolean annotateFailure(String trackerNote) {
        failedThread = NO_THREAD;
        return run != null && run.annotateFailure(trackerNote);
    }

    /** Lets an {@code eglTerminate} take effect if the run has had no event for a while, by the host's clock. */
    void settleIfQuiet(long nowNanos) {
        if (run == null || !isTerminating) {
            return;
        }
        if (run.endPosition() != quietPosition) {
            quietPosition = run.endPosition();
            quietSinceNanos = nowNanos;
        } else if (nowNanos - quietSinceNanos >= QUIET_NANOS) {
            settle();
        }
    }

    /** No more releases are to come. */
    void settle() {
        if (run != null && isTerminating) {
            run.terminate();
        }
        isTerminating = false;
    }

    void end() {
        settle();
        if (run != null) {
            run.end();
        }
    }

    private RunLedger run() {
        if (run == null) {
            run = ledger.startRun(ProcessInfo.named(pid, name));
        }
        return run;
    }

    /** Calls are logged on entry, so a report comes during the latest call of its thread. */
    private String callOf(Message message) {
        return callsByThread.isEmpty() ? "" : callsByThread.getOrDefault(message.header.tid(), "");
    }

    private void enter(String call, int tid) {
        callsByThread.put(tid, call);
        if (run != null && call.startsWith("egl")) {
            if (call.startsWith("eglSwapBuffers")) {
                run.swap();
            } else if (call.equals("eglTerminate")) {
                isTerminating = true;
                quietPosition = 0;
            }
        }
    }
}
