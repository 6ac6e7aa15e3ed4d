package dev.memtally.bench;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;

/** Times every command on the inputs given as arguments: the whole process, through the launcher, median of five. */
public final class CommandBenchmark {
    private static final int RUNS = 5;
    private static final List<String> COMMANDS = List.of(
            "report",
            "report --format html",
            "tree",
            "leaks",
            "diff",
            "search a",
            "sharing",
            "check --no-leaks",
            "export --snapshot last");

    private record Run(double seconds, long peakRssKib, int status) {}

    private CommandBenchmark() {}

    public static void main(String[] inputs) throws IOException, InterruptedException {
        for (String input : inputs) {
            System.out.println(input);
            for (String command : COMMANDS) {
                var runs = new ArrayList<Run>();
                while (runs.size() < RUNS) {
                    runs.add(run(command, input));
                }
                runs.sort(Comparator.comparingDouble(Run::seconds));
                System.out.printf("  %-24s %s%n", command, describe(runs.get(RUNS / 2)));
            }
        }
    }

    private static String describe(Run run) {
        if (run.status == 2) {
            return "refused";
        }
        String memory = run.peakRssKib > 0 ? run.peakRssKib * 1024 / 1_000_000 + " MB" : "";
        return String.format(Locale.ROOT, "%5.2f s %8s", run.seconds, memory);
    }

    private static Run run(String command, String input) throws IOException, InterruptedException {
        var words = new ArrayList<>(List.of(
                Path.of(System.getProperty("memtally.home"), "bin", "memtally").toString()));
        words.addAll(List.of(command.split(" ")));
        words.add(input);
        long start = System.nanoTime();
        Process process = new ProcessBuilder(words)
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD)
                .start();
        long peakRssKib = 0;
        while (!process.waitFor(20, TimeUnit.MILLISECONDS)) {
            peakRssKib = Math.max(peakRssKib, peakRssKib(process));
        }
        return new Run((System.nanoTime() - start) / 1e9, peakRssKib, process.exitValue());
    }

    /** 0 where there is no {@code /proc}, or the process has just ended. */
    private static long peakRssKib(Process process) {
        try {
            return Files.readAllLines(Path.of("/proc", Long.toString(process.pid()), "status")).stream()
                    .filter(line -> line.startsWith("VmHWM:"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
        } catch (IOException unavailable) {
            return 0;
        }
    }
}
