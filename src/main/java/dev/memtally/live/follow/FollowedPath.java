package dev.memtally.live.follow;

import dev.memtally.format.Folders;
import dev.memtally.format.Head;
import dev.memtally.format.Source;
import dev.memtally.live.Feed;
import dev.memtally.live.LiveException;
import dev.memtally.live.LiveSource;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A file or folder that another program is writing. One log in it is read as it grows, and other files once they rest. */
public final class FollowedPath implements LiveSource {
    private static final Duration REST = Duration.ofMillis(300);

    private record Version(Path file, long sizeBytes, long modifiedMillis) {}

    private final Path path;
    private final Map<Path, Version> seen = new HashMap<>();
    private final Map<Path, Version> taken = new HashMap<>();
    private final Set<Path> logs = new HashSet<>();

    public FollowedPath(Path fileOrFolder) {
        path = fileOrFolder.toAbsolutePath().normalize();
    }

    @Override
    public String title() {
        return Source.of(path).fileName();
    }

    @Override
    public Optional<Duration> usualInterval() {
        return Optional.empty();
    }

    @Override
    public void run(Feed feed) throws IOException, InterruptedException {
        if (!Files.isDirectory(path) && !Files.isRegularFile(path)) {
            throw new LiveException(
                    path + " is no file or folder. Start the program that writes it first, or pipe into -.");
        }
        if (!Files.isReadable(path)) {
            throw new LiveException(
                    "This user may not read " + path + ". Change its permissions, or run as its owner.");
        }
        feed.waiting("There is nothing in " + title() + " yet that Memtally reads.");
        var copier = new FileCopier(Files.isDirectory(path) ? path : path.resolveSibling(""), feed);
        do {
            for (Version file : newestFirst(feed.folder())) {
                look(file, copier, feed);
            }
        } while (feed.sleep(REST));
    }

    private void look(Version version, FileCopier copier, Feed feed) throws IOException {
        Path file = version.file();
        if (logs.contains(file) || version.sizeBytes() == 0 || version.equals(taken.get(file))) {
            return;
        }
        if (!version.equals(seen.put(file, version))) {
            if (isLog(file)) {
                takeLog(file, feed);
            }
        } else {
            taken.put(file, version);
            copier.copy(file);
        }
    }

    private void takeLog(Path file, Feed feed) throws LiveException {
        logs.add(file);
        if (logs.size() == 1) {
            feed.recording("");
            feed.alongside(() -> follow(file, feed));
        } else {
            feed.note(file.getFileName() + " is not followed, as a recording has one log.");
        }
    }

    private static void follow(Path log, Feed feed) throws IOException {
        var copier = new LogCopier(feed);
        while (true) {
            try (var tail = new Tail(log, feed)) {
                copier.copy(tail);
            }
            if (feed.isStopped()) {
                copier.finish();
                return;
            }
            copier.startOver(String.valueOf(log.getFileName()));
        }
    }

    /** So that of a log and its rotated forerunners, the one that grows is followed. */
    private List<Version> newestFirst(Path recording) throws IOException {
        Path own = recording.toAbsolutePath().normalize();
        return files().stream()
                .flatMap(source -> source.file().stream())
                .filter(file -> !file.startsWith(own))
                .map(file ->
                        new Version(file, file.toFile().length(), file.toFile().lastModified()))
                .sorted(Comparator.comparingLong(Version::modifiedMillis).reversed())
                .toList();
    }

    private List<Source> files() throws IOException {
        try {
            return Files.isDirectory(path) ? Folders.filesIn(path) : List.of(Source.of(path));
        } catch (NoSuchFileException removedMeanwhile) {
            return List.of();
        }
    }

    private static boolean isLog(Path file) {
        try (InputStream stream = Files.newInputStream(file)) {
            return Logs.startWith(stream.readNBytes(Head.SIZE));
        } catch (IOException unreadable) {
            // Copying it will fail too, and say why.
            return false;
        }
    }
}
