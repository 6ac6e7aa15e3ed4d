package dev.memtally.analysis.gpu;

import dev.memtally.model.gpu.GpuRun;
import java.util.Locale;

/** What a log can tell about the objects that a run did not release. Unfreed is not leaked. */
public enum Verdict {
    /** The log has totals, but no single objects. */
    STATS_ONLY("Totals only"),
    /** Lines are missing, so an object that seems unreleased may not be. */
    INCOMPLETE("Incomplete log"),
    CLEAN("Clean"),
    /** Objects are left after the app shut its graphics down. */
    LEAK("Leak"),
    /** Objects are left, as they are in any app that is running or was killed. */
    OUTSTANDING("Still held");

    private final String label;

    Verdict(String label) {
        this.label = label;
    }

    /** With {@code cleanShutdown} the user states that the run shut down cleanly, which few logs show by themselves. */
    public static Verdict of(GpuRun run, boolean cleanShutdown) {
        if (!run.hasCallbacks()) {
            return STATS_ONLY;
        }
        if (run.isPartial()) {
            return INCOMPLETE;
        }
        if (run.objectsAtEnd() == 0) {
            return CLEAN;
        }
        return run.terminated() || cleanShutdown ? LEAK : OUTSTANDING;
    }

    /** The name in JSON, such as {@code stats_only}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String label() {
        return label;
    }
}
