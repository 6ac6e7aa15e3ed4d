package dev.memtally.live;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.memtally.format.FileNameTime;
import dev.memtally.format.Folders;
import dev.memtally.format.InputException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/**
 * Where recordings live until the user saves or discards them. Each has a lock file beside it, which the system
 * releases when the program dies: that tells one left by a crash from one that another window is writing. A program
 * needs one instance.
 */
public final class UnsavedRecordings {
    private final Path root;
    private final Map<Path, FileChannel> locks = new HashMap<>();

    public UnsavedRecordings(Path root) {
        this.root = root;
    }

    public static UnsavedRecordings ofUser() {
        return new UnsavedRecordings(DataFolder.ofUser().resolve("recordings"));
    }

    public synchronized Recording create() throws LiveException {
        Path folder;
        try {
            Files.createDirectories(root);
            // Despite its name, this only gives a folder a unique name and keeps other users out of it.
            folder = Files.createTempDirectory(root, "recording_" + FileNameTime.stamp(Dump.now()) + "_");
            lock(folder);
        } catch (IOException failure) {
            throw failed("Cannot keep a recording in " + root, failure);
        }
        return Recording.create(folder);
    }

    /** Takes over the recordings that no running program holds, oldest first. Each has data, and counts as unsaved. */
    public synchronized List<Recording> recover() throws LiveException {
        if (!Files.isDirectory(root)) {
            return List.of();
        }
        var left = new ArrayList<Recording>();
        try (Stream<Path> entries = Files.list(root)) {
            for (Path folder : entries.sorted().toList()) {
                if (Files.exists(folder.resolve(Recording.MARKS)) && !locks.containsKey(folder) && lock(folder)) {
                    if (Folders.filesIn(folder).size() > 1) {
                        left.add(Recording.leftIn(folder));
                    } else {
                        delete(folder);
                    }
                }
            }
        } catch (IOException failure) {
            throw failed("Cannot look for unsaved recordings in " + root, failure);
        }
        return left;
    }

    /** Deletes one that {@link #create} or {@link #recover} gave, after its session has ended. Others are left alone. */
    public synchronized void discard(Recording recording) throws LiveException {
        try {
            if (locks.containsKey(recording.folder())) {
                delete(recording.folder());
            }
        } catch (IOException failure) {
            throw failed("Cannot delete " + recording.folder(), failure);
        }
    }

    private boolean lock(Path folder) throws IOException {
        FileChannel file = FileChannel.open(lockFileOf(folder), CREATE, WRITE);
        if (file.tryLock() == null) {
            file.close();
            return false;
        }
        locks.put(folder, file);
        return true;
    }

    private void delete(Path folder) throws IOException {
        PathUtils.deleteDirectory(folder);
        FileChannel lock = locks.remove(folder);
        if (lock != null) {
            lock.close();
        }
        Files.deleteIfExists(lockFileOf(folder));
    }

    private static Path lockFileOf(Path folder) {
        return folder.resolveSibling("." + folder.getFileName() + ".lock");
    }

    private static LiveException failed(String what, IOException failure) {
        return new LiveException(what + ": " + InputException.causeOf(failure) + ".");
    }
}
