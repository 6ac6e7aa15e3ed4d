package dev.memtally.live.adb;

import dev.memtally.live.Feed;
import dev.memtally.live.adb.Adb.Reply;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One device, and what can be asked of it without root. Every call may take seconds. */
public final class Device {
    private static final Pattern PACKAGE = Pattern.compile("[A-Za-z]\\w*(?:\\.\\w+)*");

    //  4321 com.example.game:gpu
    private static final Pattern PROCESS = Pattern.compile("(?m)^ *(\\d{1,9}) +(\\S+)\\s*?$");

    // package:com.example.game
    private static final Pattern INSTALLED = Pattern.compile("(?m)^package:(" + PACKAGE + ")");

    //   topResumedActivity=ActivityRecord{8c1f2d u0 com.example.game/.Main t12}
    private static final Pattern IN_FRONT = Pattern.compile("ResumedActivity[=:].* u\\d+ (" + PACKAGE + ")/");

    private static final Pattern BOOT_ID = Pattern.compile("\\p{XDigit}{8}-[\\p{XDigit}-]{27}");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");

    private static final String END = "memtally-end";

    private final Adb adb;
    private final String serial;
    private final String name;

    Device(Adb adb, String serial, String name) {
        this.adb = adb;
        this.serial = serial;
        this.name = name;
    }

    public static boolean isPackageName(String text) {
        return PACKAGE.matcher(text).matches();
    }

    public static String checkedPackage(String text) throws AdbException {
        if (!isPackageName(text)) {
            throw new AdbException("\"" + text + "\" is not a package name, such as com.example.game.");
        }
        return text;
    }

    public String serial() {
        return serial;
    }

    public String name() {
        return name;
    }

    /** Packages for the user to choose from: the one on screen, those that the user installed, then others that run. */
    public List<String> apps() throws IOException {
        Stream<String> running =
                processNames().values().stream().filter(Device::isApp).map(Device::packageOf);
        return Stream.of(
                        found(IN_FRONT, "dumpsys", "activity", "activities").limit(1),
                        found(INSTALLED, "pm", "list", "packages", "-3").sorted(),
                        running.sorted())
                .flatMap(apps -> apps)
                .distinct()
                .toList();
    }

    private static boolean isApp(String processName) {
        return processName.contains(".") && isPackageName(packageOf(processName));
    }

    /** An app's other processes are named as in {@code com.example.game:gpu}. */
    static String packageOf(String processName) {
        int colon = processName.indexOf(':');
        return colon < 0 ? processName : processName.substring(0, colon);
    }

    /** By pid. Empty before Android 8. */
    Map<Long, String> processNames() throws IOException {
        Map<Long, String> names = new LinkedHashMap<>();
        PROCESS.matcher(wholeOutputOf("ps", "-A", "-o", "PID,NAME"))
                .results()
                .forEach(process -> names.put(Long.parseLong(process.group(1)), process.group(2)));
        return names;
    }

    List<Long> pidsOf(String processName) throws IOException {
        return Stream.of(wholeOutputOf("pidof", processName).strip().split("\\s+"))
                .filter(NUMBER.asMatchPredicate())
                .map(Long::valueOf)
                .toList();
    }

    boolean isOlderThan(int sdk) throws IOException {
        String told = wholeOutputOf("getprop", "ro.build.version.sdk").strip();
        return NUMBER.matcher(told).matches() && Integer.parseInt(told) < sdk;
    }

    /** Changes at each boot. Empty if the device does not tell. */
    Optional<String> bootId() throws IOException {
        return Optional.of(
                        wholeOutputOf("cat", "/proc/sys/kernel/random/boot_id").strip())
                .filter(BOOT_ID.asMatchPredicate());
    }

    /** Comes before logcat, which would wait for the device in silence. */
    void checkReady() throws IOException {
        DeviceEntry listed = adb.devices().stream()
                .filter(entry -> entry.serial().equals(serial))
                .findFirst()
                .orElseThrow(() -> new AdbException(name + " is not connected. Plug it in again."));
        if (!listed.isReady()) {
            throw new AdbException(new DeviceEntry(serial, name, listed.state()).sentence());
        }
    }

    /** The same device, whose commands are ended when the recording stops. */
    Device during(Feed feed) {
        Set<Process> running = ConcurrentHashMap.newKeySet();
        feed.onStop(() -> running.forEach(Process::destroyForcibly));
        Adb.Client client = arguments -> {
            Process process = adb.start(arguments);
            running.removeIf(earlier -> !earlier.isAlive());
            running.add(process);
            return feed.isStopped() ? process.destroyForcibly() : process;
        };
        return new Device(new Adb(client), serial, name);
    }

    /** The output of a command, followed by a word that proves it whole: a lost link can give status 0. */
    String wholeOutputOf(String... words) throws IOException {
        String output = shell(new ShellCommand(ShellCommand.of(words).text() + "; echo " + END))
                .output()
                .stripTrailing();
        if (!output.endsWith(END)) {
            throw lost();
        }
        return output.substring(0, output.length() - END.length());
    }

    AdbException lost() {
        return new AdbException("The connection to " + name + " was lost.");
    }

    private Reply shell(ShellCommand command) throws IOException {
        return run("shell", command.text());
    }

    /** The output of a command that has to work. */
    String require(ShellCommand command) throws IOException {
        Reply reply = shell(command);
        if (!reply.isSuccess()) {
            throw new AdbException("`" + command.text() + "` failed on " + name + " (" + reply.complaint() + ").");
        }
        return reply.output().strip();
    }

    Reply run(String... arguments) throws IOException {
        return adb.run(addressed(List.of(arguments)));
    }

    Process start(List<String> arguments) throws IOException {
        return adb.start(addressed(arguments));
    }

    /** The first group of each match in a command's output. */
    Stream<String> found(Pattern pattern, String... words) throws IOException {
        return pattern.matcher(wholeOutputOf(words)).results().map(match -> match.group(1));
    }

    private List<String> addressed(List<String> arguments) {
        return Stream.concat(Stream.of("-s", serial), arguments.stream()).toList();
    }
}
