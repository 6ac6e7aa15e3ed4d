package dev.memtally.live.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A running process, as a list to choose from shows it. */
public record LocalProcess(long pid, String name, String commandLine, long residentBytes) {
    // VmRSS:     10412 kB
    private static final Pattern RESIDENT = Pattern.compile("^VmRSS:\\s+(\\d+) kB", Pattern.MULTILINE);

    // /usr/lib/chromium/chromium --type=gpu-process --headless
    private static final Pattern ROLE = Pattern.compile(" --type=([\\w-]+)");

    /** Whether this machine has the files that local processes are read from, as only Linux does. */
    public static boolean isSupported() {
        return Files.exists(Path.of("/proc/self/smaps"));
    }

    /** Those whose memory this user may read, largest first. */
    public static List<LocalProcess> all() {
        return ProcessHandle.allProcesses()
                .map(ProcessHandle::pid)
                .filter(LocalProcess::hasReadableMemory)
                .flatMap(pid -> of(pid).stream())
                .sorted(Comparator.comparingLong(LocalProcess::residentBytes).reversed())
                .toList();
    }

    /** Empty if it has ended or is a thread of the kernel, and so has no memory. */
    static Optional<LocalProcess> of(long pid) {
        try {
            Matcher resident = RESIDENT.matcher(read(pid, "status"));
            if (!resident.find()) {
                return Optional.empty();
            }
            String commandLine = read(pid, "cmdline").replace('\0', ' ').strip();
            Matcher role = ROLE.matcher(commandLine);
            String name = read(pid, "comm").strip() + (role.find() ? " (" + role.group(1) + ")" : "");
            return Optional.of(new LocalProcess(pid, name, commandLine, Long.parseLong(resident.group(1)) * 1024));
        } catch (IOException ended) {
            return Optional.empty();
        }
    }

    /** Permission bits do not tell: the kernel decides when the file is opened. */
    static boolean hasReadableMemory(long pid) {
        try (InputStream maps = Files.newInputStream(file(pid, "maps"))) {
            return maps.read() >= 0;
        } catch (IOException deniedOrEnded) {
            return false;
        }
    }

    static Path file(long pid, String name) {
        return Path.of("/proc", String.valueOf(pid), name);
    }

    static String read(long pid, String name) throws IOException {
        return new String(Files.readAllBytes(file(pid, name)), UTF_8);
    }
}
