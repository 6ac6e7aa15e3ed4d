package dev.memtally.live.adb;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The commands that switch ANGLE's memory reports on for one app. Planning them only reads from the device. */
public final class AngleSetup {
    private static final String FEATURES = "debug.angle.feature_overrides_enabled";
    private static final List<String> REPORTS = List.of("logMemoryReportCallbacks", "logMemoryReportStats");
    private static final int MAX_PROPERTY_BYTES = 91;
    private static final String APPS = "angle_gl_driver_selection_pkgs";
    private static final String DRIVERS = "angle_gl_driver_selection_values";
    private static final String OWN_BUILD = "angle_debug_package";
    private static final long RING_MEBIBYTES = 16;

    // main: ring buffer is 256 KiB (0 B consumed), ...      main: ring buffer is 2Mb (1Mb consumed), ...
    private static final Pattern RING = Pattern.compile("main: ring buffer is (\\d{1,6}) ?([KM])");

    /** A command, and the one that puts back what the device had before. */
    public record Step(String purpose, ShellCommand command, Optional<ShellCommand> undo) {}

    private final Device device;
    private final List<Step> steps = new ArrayList<>();

    private AngleSetup(Device device) {
        this.device = device;
    }

    /**
     * What the device lacks, and then the app's restart.
     *
     * @param anglePackage the user's own build of ANGLE, to be used in place of the device's
     */
    public static List<Step> plan(Device device, String app, Optional<String> anglePackage) throws IOException {
        var setup = new AngleSetup(device);
        setup.switchReportsOn();
        setup.selectAngle(Device.checkedPackage(app));
        if (anglePackage.isPresent()) {
            setup.put(
                    "Use your own build of ANGLE",
                    OWN_BUILD,
                    setup.get(OWN_BUILD),
                    Device.checkedPackage(anglePackage.get()));
        }
        setup.enlargeLog();
        setup.steps.add(new Step(
                "Stop the app, as ANGLE reads all this when it starts",
                ShellCommand.of("am", "force-stop", app),
                Optional.empty()));
        return List.copyOf(setup.steps);
    }

    /** Runs the steps. Each one's undoing is noted first, as a command may take effect and lose its answer. */
    public static void apply(Device device, List<Step> steps, UndoList undoList) throws IOException {
        for (Step step : steps) {
            if (step.undo().isPresent()) {
                undoList.add(step.undo().get());
            }
            device.require(step.command());
        }
        device.checkReady();
    }

    /** Puts back what the device had. Whatever fails stays on the list, with all after it. */
    public static void undo(Device device, UndoList undoList) throws IOException {
        for (ShellCommand command : undoList.commands()) {
            device.require(command);
            // A lost link can give status 0, and what is taken off the list is forgotten for good.
            device.checkReady();
            undoList.removeFirst();
        }
    }

    private void switchReportsOn() throws IOException {
        String old = valueOf("getprop", FEATURES);
        var features = new LinkedHashSet<>(split(old, ":"));
        if (!features.addAll(REPORTS)) {
            return;
        }
        String value = String.join(":", features);
        if (value.getBytes(UTF_8).length > MAX_PROPERTY_BYTES) {
            throw new AdbException("The property " + FEATURES + " holds " + MAX_PROPERTY_BYTES
                    + " bytes, which leaves no room beside " + old + ". Take a feature out of it first.");
        }
        steps.add(new Step(
                "Switch the reports on, until the next reboot",
                ShellCommand.of("setprop", FEATURES, value),
                Optional.of(ShellCommand.of("setprop", FEATURES, old))));
    }

    /** The two settings are parallel lists, which other apps may be in. */
    private void selectAngle(String app) throws IOException {
        Optional<String> oldApps = get(APPS);
        Optional<String> oldDrivers = get(DRIVERS);
        List<String> apps = new ArrayList<>(split(oldApps.orElse(""), ","));
        if (!apps.contains(app)) {
            apps.add(app);
        }
        List<String> known = split(oldDrivers.orElse(""), ",");
        List<String> drivers = new ArrayList<>();
        for (int i = 0; i < apps.size(); i++) {
            drivers.add(apps.get(i).equals(app) ? "angle" : i < known.size() ? known.get(i) : "default");
        }
        put("List the app among those with a chosen driver; outlasts a reboot", APPS, oldApps, String.join(",", apps));
        put("Choose ANGLE as its driver; outlasts a reboot", DRIVERS, oldDrivers, String.join(",", drivers));
    }

    private void enlargeLog() throws IOException {
        Matcher ring = RING.matcher(device.wholeOutputOf("logcat", "-b", "main", "-g"));
        if (ring.find()
                && Long.parseLong(ring.group(1))
                        < RING_MEBIBYTES * (ring.group(2).equals("K") ? 1024 : 1)) {
            steps.add(new Step(
                    "Enlarge the log's buffer, so that a pulled cable loses less",
                    ShellCommand.of("logcat", "-b", "main", "-G", RING_MEBIBYTES + "M"),
                    Optional.of(ShellCommand.of("logcat", "-b", "main", "-G", ring.group(1) + ring.group(2)))));
        }
    }

    private Optional<String> get(String setting) throws IOException {
        String value = valueOf("settings", "get", "global", setting);
        return value.equals("null") ? Optional.empty() : Optional.of(value);
    }

    /** The value goes back to the device on undoing, so anything but one whole line is refused. */
    private String valueOf(String... query) throws IOException {
        List<String> lines =
                device.wholeOutputOf(query).replace("\r\r\n", "\n").lines().toList();
        if (lines.size() != 1) {
            throw new AdbException("`" + ShellCommand.of(query).text() + "` did not answer with one line on "
                    + device.name() + ", so a change could not be undone. Nothing was changed.");
        }
        return lines.get(0).strip();
    }

    private void put(String purpose, String setting, Optional<String> old, String value) {
        if (!old.equals(Optional.of(value))) {
            ShellCommand undo = old.map(before -> ShellCommand.of("settings", "put", "global", setting, before))
                    .orElse(ShellCommand.of("settings", "delete", "global", setting));
            steps.add(
                    new Step(purpose, ShellCommand.of("settings", "put", "global", setting, value), Optional.of(undo)));
        }
    }

    private static List<String> split(String list, String separator) {
        return list.isEmpty() ? List.of() : List.of(list.split(separator, -1));
    }
}
