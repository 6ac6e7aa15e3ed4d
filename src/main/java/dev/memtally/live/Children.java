package dev.memtally.live;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Starts processes that do not outlive this one. No code of ours runs after SIGKILL, so a shell does the work: it is
 * told the pids of the running children, and kills them when its input ends, which is when this process does. Where
 * there is no shell, a shutdown hook covers every end but a forced one.
 */
public final class Children {
    private static final Path SHELL = Path.of("/bin/sh");
    private static final String WATCH =
            "trap '' HUP INT TERM; pids=; while read -r line; do pids=$line; done; kill -KILL $pids";

    private static final Set<Process> RUNNING = new LinkedHashSet<>();
    private static @Nullable OutputStream watcher;

    private Children() {}

    public static synchronized Process start(ProcessBuilder command) throws IOException {
        if (watcher == null) {
            watcher = startWatcher();
        }
        Process child = command.start();
        RUNNING.add(child);
        tellWatcher();
        var unused = child.onExit().thenAccept(Children::forget);
        return child;
    }

    private static OutputStream startWatcher() throws IOException {
        if (!Files.isExecutable(SHELL)) {
            Runtime.getRuntime().addShutdownHook(new Thread(Children::killAll));
            return OutputStream.nullOutputStream();
        }
        return new ProcessBuilder(SHELL.toString(), "-c", WATCH)
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD)
                .start()
                .getOutputStream();
    }

    private static synchronized void forget(Process child) {
        RUNNING.remove(child);
        tellWatcher();
    }

    private static void tellWatcher() {
        String pids =
                RUNNING.stream().map(child -> String.valueOf(child.pid())).collect(Collectors.joining(" ", "", "\n"));
        try {
            if (watcher != null) {
                watcher.write(pids.getBytes(US_ASCII));
                watcher.flush();
            }
        } catch (IOException killed) {
            watcher = null;
        }
    }

    private static synchronized void killAll() {
        Set.copyOf(RUNNING).forEach(Process::destroyForcibly);
    }
}
