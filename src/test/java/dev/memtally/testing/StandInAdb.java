package dev.memtally.testing;

import dev.memtally.live.adb.Adb;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** adb with one phone, inside the test's own process. The phone has a log, processes, properties and settings. */
public final class StandInAdb implements Adb.Client {
    public static final String SERIAL = "1A2B3C";

    private static final Pattern WORD = Pattern.compile("(?:'[^']*'|\\\\'|[^\\s;'])+|;");

    private final List<String> ring = new ArrayList<>();
    private final Deque<Integer> cuts = new ArrayDeque<>();
    private final Map<Integer, String> processes = new TreeMap<>();
    private final Map<String, String> replies = new HashMap<>();
    private final Map<String, String> values = new TreeMap<>();
    private final List<String> commands = new ArrayList<>();
    private StandInProcess logcat = new StandInProcess(0, "").end();
    private String state = "device";
    private String cutCommand = "";
    private int boots;
    private BigDecimal seconds = new BigDecimal("1773482400.000000");

    public Adb adb() {
        return new Adb(this);
    }

    /** adb's word for the phone's state, or nothing to unplug it. */
    public synchronized void become(String newState) {
        state = newState;
        logcat.end();
    }

    public synchronized void reboot() {
        boots++;
        ring.clear();
        processes.clear();
        logcat.end();
    }

    /** Takes lines as {@link AngleLog} writes them. */
    public synchronized void log(List<String> lines) {
        for (String line : lines.stream().filter(each -> !each.startsWith("-")).toList()) {
            var time = LocalDateTime.parse("2026-" + line.substring(0, 18).replace(' ', 'T'));
            var stamp = BigDecimal.valueOf(time.toInstant(ZoneOffset.UTC).toEpochMilli() * 1000, 6);
            seconds = stamp;
            ring.add("         " + stamp + line.substring(18) + "\n");
            if (logcat.isAlive()) {
                logcat.print(ring.get(ring.size() - 1));
            }
        }
    }

    /** Sends text down the running logcat as it is, and keeps none of it. */
    public synchronized void stream(String lines) {
        logcat.print(lines);
    }

    public synchronized void overwriteRing() {
        ring.clear();
    }

    /** The next streams break off, each after so many lines and most of another. */
    public synchronized void cutStreamsAfter(Integer... lineCounts) {
        cuts.addAll(List.of(lineCounts));
    }

    /** The link is lost in the middle of each answer to this command, with status 0 as adb 29 has it. */
    public synchronized void cutAnswersTo(String command) {
        cutCommand = command;
    }

    public synchronized void reply(String command, String text) {
        replies.put(command, text);
    }

    /** Has a process run, whose native heap is so large, with 1,000 KiB of it shared and 2,000 KiB unknown besides. */
    public synchronized void run(int pid, String name, int heapKib) {
        processes.put(pid, name);
        reply("dumpsys meminfo -a --local " + pid, """
                Applications Memory Usage (in Kilobytes):
                Uptime: 5000 Realtime: 5000

                ** MEMINFO in pid %1$d [%2$s] **
                                   Pss      Pss   Shared  Private   Shared  Private  SwapPss      Rss     Heap     Heap     Heap
                                 Total    Clean    Dirty    Dirty    Clean    Clean    Dirty    Total     Size    Alloc     Free
                                ------   ------   ------   ------   ------   ------   ------   ------   ------   ------   ------
                  Native Heap %3$8d        0     1000 %3$8d        0        0        0 %4$8d        0        0        0
                      Unknown     2000        0        0     2000        0        0        0     2000
                        TOTAL %5$8d        0     1000 %5$8d        0        0        0 %6$8d        0        0        0
                """.formatted(
                        pid, name, heapKib - 1000, heapKib, heapKib + 1000, heapKib + 2000));
    }

    public synchronized void kill(int pid) {
        processes.remove(pid);
    }

    public synchronized void set(String propertyOrSetting, String value) {
        values.put(propertyOrSetting, value);
    }

    /** The properties and global settings that are set. */
    public synchronized Map<String, String> values() {
        return Map.copyOf(values);
    }

    /** Each call of adb so far. */
    public synchronized List<String> commands() {
        return List.copyOf(commands);
    }

    public synchronized boolean isLogcatRunning() {
        return logcat.isAlive();
    }

    @Override
    public synchronized Process start(List<String> arguments) {
        commands.add(String.join(" ", arguments));
        if (arguments.get(0).equals("devices")) {
            String model = state.equals("device") ? " model:Pixel_8" : "";
            String line = state.isEmpty() ? "" : SERIAL + "                 " + state + model + " transport_id:1\n";
            return answer("List of devices attached\n" + line + "\n");
        }
        if (!state.equals("device")) {
            return new StandInProcess(1, "error: device '" + SERIAL + "' not found\n").end();
        }
        return switch (arguments.get(2)) {
            case "logcat" -> startLogcat(arguments);
            case "forward" -> answer(replies.getOrDefault("forward", ""));
            default -> answer(shell(arguments.get(3)));
        };
    }

    private static Process answer(String output) {
        return new StandInProcess(0, "").print(output).end();
    }

    /** Like logd, it sends only what is strictly later than {@code -T}. */
    private Process startLogcat(List<String> arguments) {
        var since = new BigDecimal(arguments.contains("-T") ? arguments.get(arguments.indexOf("-T") + 1) : "0");
        String backlog = "--------- beginning of main\n";
        List<String> due = ring.stream()
                .filter(line -> new BigDecimal(line.substring(9, 26)).compareTo(since) > 0)
                .toList();
        logcat = new StandInProcess(0, "").print(backlog);
        if (arguments.contains("-d")) {
            return logcat.print(String.join("", due)).end();
        }
        if (cuts.isEmpty()) {
            return logcat.print(String.join("", due));
        }
        String sent = String.join("", due.subList(0, cuts.remove() + 1));
        return logcat.print(sent.substring(0, sent.length() - 4)).end();
    }

    private String shell(String line) {
        var output = new StringBuilder();
        var words = new ArrayList<String>();
        for (String word :
                WORD.matcher(line + ";").results().map(match -> match.group()).toList()) {
            if (!word.equals(";")) {
                words.add(word.replaceAll("'([^']*)'|\\\\(')", "$1$2"));
                continue;
            }
            output.append(execute(words));
            if (String.join(" ", words).equals(cutCommand)) {
                return output.substring(0, output.length() - 20);
            }
            words.clear();
        }
        return output.toString();
    }

    private String execute(List<String> words) {
        String command = String.join(" ", words);
        if (replies.containsKey(command)) {
            return replies.get(command);
        }
        switch (words.get(0) + (words.get(0).equals("settings") ? " " + words.get(1) : "")) {
            case "setprop" ->
                values.compute(words.get(1), (name, old) -> words.get(2).isEmpty() ? null : words.get(2));
            case "settings put" -> values.put(words.get(3), words.get(4));
            case "settings delete" -> values.remove(words.get(3));
            default -> {
                return ask(words);
            }
        }
        return "";
    }

    private String ask(List<String> words) {
        return switch (words.get(0)) {
            case "getprop" -> values.getOrDefault(words.get(1), "") + "\n";
            case "settings" -> values.getOrDefault(words.get(3), "null") + "\n";
            case "echo" -> (words.get(1).equals("$EPOCHREALTIME") ? nextSecond() : words.get(1)) + "\n";
            case "cat" -> new UUID(1, boots) + "\n";
            case "ps" ->
                processes.entrySet().stream()
                        .map(process -> " " + process.getKey() + " " + process.getValue() + "\n")
                        .collect(Collectors.joining("", "  PID NAME\n", ""));
            default -> "";
        };
    }

    /** Each look at the clock takes two seconds, so that polls are as far apart as real ones. */
    private String nextSecond() {
        seconds = seconds.add(BigDecimal.valueOf(2));
        return seconds.toPlainString();
    }
}
