package dev.memtally.live.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.memtally.live.Dump;
import dev.memtally.live.Feed;
import dev.memtally.live.LiveException;
import dev.memtally.live.LiveSource;
import dev.memtally.model.Mark;
import dev.memtally.model.Moment;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Polls processes and their descendants, which run on undisturbed, until the last of them has ended. */
public final class LocalSource implements LiveSource {
    private final List<Long> pids;
    private final String title;
    private final Family family = new Family();
    private final Set<Long> deniedPids = new HashSet<>();
    private Map<Long, String> lastNames = Map.of();

    public LocalSource(List<Long> pids) {
        this.pids = List.copyOf(pids);
        title = pids.stream()
                .map(pid -> LocalProcess.of(pid).map(LocalProcess::name).orElse("Process") + " " + pid)
                .collect(Collectors.joining(", "));
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public Optional<Duration> usualInterval() {
        return Optional.of(Duration.ofSeconds(2));
    }

    @Override
    public void run(Feed feed) throws IOException, InterruptedException {
        if (!LocalProcess.isSupported()) {
            throw new LiveException(
                    "Local processes can be read on Linux only. For a browser here, attach to its DevTools port.");
        }
        for (long pid : pids) {
            family.add(find(pid));
        }
        while (feed.awaitPoll()) {
            poll(feed);
        }
    }

    private static ProcessHandle find(long pid) throws LiveException {
        ProcessHandle process = ProcessHandle.of(pid)
                .filter(unused -> LocalProcess.of(pid).isPresent())
                .orElseThrow(() -> new LiveException(
                        "No running program has pid " + pid + ". Look its pid up again, as with pgrep."));
        if (!LocalProcess.hasReadableMemory(pid)) {
            throw new LiveException(
                    "This user may not read the memory of process " + pid + ". Run Memtally as its owner, or as root.");
        }
        return process;
    }

    private void poll(Feed feed) throws IOException {
        Moment moment = Dump.now();
        var smapsByPid = new LinkedHashMap<Long, String>();
        var names = new LinkedHashMap<Long, String>();
        for (long pid : family.update()) {
            Optional<String> smaps = readSmaps(pid, feed);
            // Asked afterwards, as the text of a process that ends meanwhile just stops short.
            Optional<LocalProcess> process = LocalProcess.of(pid);
            if (smaps.isPresent() && process.isPresent()) {
                smapsByPid.put(pid, smaps.get());
                names.put(pid, process.get().name());
                feed.name(pid, process.get().name());
            }
        }
        if (smapsByPid.isEmpty()) {
            feed.end(title + (pids.size() == 1 ? " has" : " have") + " ended. To go on, attach to the new pid.");
            return;
        }
        save(smapsByPid, moment, feed);
        if (!lastNames.isEmpty()) {
            markThoseOnlyIn(names, lastNames, Mark.Kind.PROCESS_START, moment, feed);
            markThoseOnlyIn(lastNames, names, Mark.Kind.PROCESS_END, moment, feed);
        }
        lastNames = names;
    }

    private Optional<String> readSmaps(long pid, Feed feed) throws LiveException {
        try {
            return Optional.of(LocalProcess.read(pid, "smaps")).filter(text -> !text.isEmpty());
        } catch (AccessDeniedException denied) {
            if (LocalProcess.of(pid).isPresent() && deniedPids.add(pid)) {
                feed.note("Process " + pid
                        + " is left out, as this user may not read its memory. Run as root to include it.");
            }
            return Optional.empty();
        } catch (IOException ended) {
            return Optional.empty();
        }
    }

    private static void save(Map<Long, String> smapsByPid, Moment moment, Feed feed) throws IOException {
        Optional<String> memdump = memdump(smapsByPid);
        var text = new StringBuilder();
        smapsByPid.forEach(
                (pid, smaps) -> text.append("==> /proc/" + pid + "/smaps <==\n").append(smaps));
        var files = new LinkedHashMap<String, byte[]>();
        files.put(Dump.SMAPS.fileName(moment), text.toString().getBytes(UTF_8));
        memdump.ifPresent(split -> files.put(Dump.MEMDUMP.fileName(moment), split.getBytes(UTF_8)));
        feed.savePacked(files);
        feed.recording(
                memdump.isPresent() ? "" : "Shared memory is not split into in-app and outside; that takes root.");
    }

    private static Optional<String> memdump(Map<Long, String> smapsByPid) {
        try {
            return Optional.of(Pagemaps.memdump(smapsByPid));
        } catch (IOException withheld) {
            return Optional.empty();
        }
    }

    private static void markThoseOnlyIn(
            Map<Long, String> names, Map<Long, String> others, Mark.Kind kind, Moment moment, Feed feed)
            throws LiveException {
        for (Map.Entry<Long, String> process : names.entrySet()) {
            if (!others.containsKey(process.getKey())) {
                String verb = kind == Mark.Kind.PROCESS_START ? " started." : " ended.";
                feed.mark(kind, moment, process.getValue() + " " + process.getKey() + verb);
            }
        }
    }
}
