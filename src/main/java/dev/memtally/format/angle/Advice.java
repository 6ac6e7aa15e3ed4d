package dev.memtally.format.angle;

import dev.memtally.format.Diagnostics;
import dev.memtally.model.Unit;
import dev.memtally.model.gpu.GpuRun;
import dev.memtally.model.gpu.GpuRun.Quirk;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Tells the user what a log lacks, and why. Four things must hold for there to be reports, and each leaves a sign. */
final class Advice {
    enum Sign {
        LOGCAT,
        NO_ANGLE_PACKAGE,
        ANGLE,
        PRINTS_INFO,
        FEATURE_ON,
        DRIVER_LACKS_EXTENSION,
        OWN_ALLOCATION_LOG
    }

    static final String SWITCH_ON = "run `adb shell setprop debug.angle.feature_overrides_enabled"
            + " logMemoryReportCallbacks:logMemoryReportStats` (on a desktop, put those names in"
            + " ANGLE_FEATURE_OVERRIDES_ENABLED) and restart the app";

    private static final String USE_DUMPSYS = "`adb shell dumpsys gpu --gpumem` gives GPU totals without ANGLE.";

    private final Set<Sign> signs = EnumSet.noneOf(Sign.class);

    void saw(Sign sign) {
        signs.add(sign);
    }

    boolean hasSeen(Sign sign) {
        return signs.contains(sign);
    }

    /** Without the tag, {@code INFO:} and {@code WARN:} could be any program's, so only ANGLE's own words count. */
    void readAngleLine(String text, boolean hasAngleTag) {
        boolean isAngle = hasAngleTag || (text.startsWith("Version (") && text.contains("), Renderer ("));
        if (text.startsWith("INFO: Feature overrides:")) {
            isAngle = true;
            if (text.contains("logMemoryReportCallbacks enabled") || text.contains("logMemoryReportStats enabled")) {
                saw(Sign.FEATURE_ON);
            }
        } else if (text.contains("driver does not support VK_EXT_device_memory_report")) {
            isAngle = true;
            saw(Sign.DRIVER_LACKS_EXTENSION);
        } else if (text.contains("allocation: (id ")) {
            isAngle = true;
            saw(Sign.OWN_ALLOCATION_LOG);
        }
        if (isAngle) {
            saw(Sign.ANGLE);
            if (text.startsWith("INFO:")) {
                saw(Sign.PRINTS_INFO);
            }
        }
    }

    void explain(List<GpuRun> runs, Diagnostics to) {
        if (runs.isEmpty()) {
            to.advise("The log has no GPU memory reports from ANGLE. " + whyNoReports());
        }
        if (hasSeen(Sign.OWN_ALLOCATION_LOG)) {
            to.advise("The `Memory allocation:` lines are ANGLE's own count, inside the blocks that the driver reports."
                    + " They are not added to the totals.");
        }
        for (GpuRun run : runs) {
            explainLoss(run, to);
            explainOddities(run, to);
        }
    }

    private String whyNoReports() {
        if (hasSeen(Sign.DRIVER_LACKS_EXTENSION)) {
            return "The Vulkan driver lacks VK_EXT_device_memory_report, so this device cannot give them; "
                    + USE_DUMPSYS;
        }
        if (hasSeen(Sign.FEATURE_ON)) {
            return "They are switched on, so probably the driver lacks VK_EXT_device_memory_report, or the app has not"
                    + " drawn anything yet.";
        }
        if (hasSeen(Sign.PRINTS_INFO)) {
            return "They were probably not switched on when the app started: " + SWITCH_ON + ".";
        }
        if (hasSeen(Sign.ANGLE)) {
            return "ANGLE runs but prints no INFO lines, so it was probably built without angle_always_log_info=true,"
                    + " as release builds are. With such a build, " + SWITCH_ON + ". " + USE_DUMPSYS;
        }
        if (hasSeen(Sign.NO_ANGLE_PACKAGE)) {
            return "Android could not find the ANGLE package: install it, and name it with `adb shell settings put"
                    + " global angle_debug_package PACKAGE`.";
        }
        return "Nothing in it is from ANGLE, so probably the app does not use ANGLE or started before the log did."
                + " Select ANGLE with the global settings angle_gl_driver_selection_pkgs and"
                + " angle_gl_driver_selection_values, then restart the app. " + USE_DUMPSYS;
    }

    private static void explainLoss(GpuRun run, Diagnostics to) {
        String who = nameOf(run);
        if (run.linesLost()) {
            to.lost(
                    "first noticed at line " + run.firstGapLine(),
                    "Report lines of " + who + " are missing; a larger buffer (`adb logcat -G 16M`) loses fewer.");
        }
        if (run.hasCallbacks() && run.lateStart()) {
            to.lost("The log starts after " + who + " did, so its earlier objects are known only as totals.");
        } else if (run.unmatchedReleases() > 0 && !run.linesLost()) {
            to.lost("The log has " + Unit.countOf(run.unmatchedReleases(), "release") + " by " + who
                    + " with no allocation.");
        }
        if (run.isSizeEstimated()) {
            to.lost("The size of " + who + " is an estimate: the log is partial and ANGLE's totals are wrong.");
        }
    }

    private void explainOddities(GpuRun run, Diagnostics to) {
        String who = nameOf(run);
        if (run.pid() == 0 && hasSeen(Sign.LOGCAT)) {
            to.warn("Reports without a pid are taken for one process's. If several report, save the log with"
                    + " `adb logcat -v threadtime`.");
        }
        if (run.quirks().contains(Quirk.WRONG_RELEASE_SIZES)) {
            to.warn("The driver does not report the true size of a release, so ANGLE's own totals are wrong. The"
                    + " figures here come from pairing objects by id.");
        }
        if (run.quirks().contains(Quirk.MAX_FELL)) {
            to.warn("A peak of " + who + " falls, so it made a new Vulkan device or another process took its pid.");
        }
        if (run.frames() > 0
                && run.sizesByFrame().isEmpty()
                && run.failedAllocations().isEmpty()) {
            to.advise("ANGLE's totals are all zero. Builds from before March 2025 do not switch the driver's reports"
                    + " on; use a newer ANGLE.");
        }
    }

    private static String nameOf(GpuRun run) {
        if (run.name().isEmpty()) {
            return run.pid() == 0 ? "the process" : "process " + run.pid();
        }
        return run.process().titleWithPid();
    }
}
