package dev.memtally.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.memtally.format.Folders;
import dev.memtally.format.InputException;
import dev.memtally.format.Source;
import dev.memtally.format.recording.MarkLines;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.input.BoundedInputStream;

/**
 * The folder that a session writes to. Nothing is buffered, so all that was written survives the program's death, and
 * a write that fails leaves the folder as it was. Any thread may use it.
 */
public final class Recording {
    public static final String LOG = "logcat.txt";
    public static final String MARKS = "marks.txt";

    /** Hidden, so that a folder opens without it. */
    private static final String DRAFT = ".draft";

    private final Path folder;
    private long sizeBytes;
    private long savedBytes;

    private Recording(Path folder) {
        this.folder = folder;
    }

    /** Starts a recording in a folder that is new or empty. */
    public static Recording create(Path folder) throws LiveException {
        claim(folder);
        var recording = new Recording(folder);
        recording.append(MARKS, MarkLines.HEADER);
        return recording;
    }

    /** One that an earlier run of the program wrote, and nobody saved. */
    static Recording leftIn(Path folder) throws IOException {
        var recording = new Recording(folder);
        recording.sizeBytes = PathUtils.sizeOfDirectory(folder);
        return recording;
    }

    public Path folder() {
        return folder;
    }

    /** What was recorded, as {@link LiveSource#title} had it. */
    public String title() throws IOException {
        return MarkLines.sourceIn(new String(Files.readAllBytes(folder.resolve(MARKS)), UTF_8))
                .orElse("Recording");
    }

    /** Copies what there is so far to a folder that is new or empty. The recording may go on meanwhile. */
    public void saveAs(Path target) throws LiveException {
        if (target.toAbsolutePath()
                .normalize()
                .startsWith(folder.toAbsolutePath().normalize())) {
            throw new LiveException(target + " is within the recording itself. Choose a folder elsewhere.");
        }
        claim(target);
        var copies = new ArrayList<>(List.of(target.resolve(MARKS)));
        try {
            List<Source> files;
            long bytes;
            synchronized (this) {
                files = Folders.filesIn(folder);
                bytes = sizeBytes;
            }
            for (Source file : files) {
                Path copy = target.resolve(file.fileName());
                copies.add(copy);
                copy(file, copy);
            }
            synchronized (this) {
                savedBytes = bytes;
            }
        } catch (IOException failure) {
            // Part of a recording would open as a whole one, and its folder could not be chosen again.
            copies.forEach(copy -> FileUtils.deleteQuietly(copy.toFile()));
            throw new LiveException(cannotWrite(target, failure) + " The recording is still whole in " + folder + ".");
        }
    }

    /** Whether {@link #saveAs} has copied all that there is. */
    public synchronized boolean isSaved() {
        return savedBytes == sizeBytes;
    }

    /** Removes a recording that never got any data, so that its folder can be used again. */
    public synchronized void removeIfEmpty() throws IOException {
        if (Folders.filesIn(folder).size() == 1) {
            Files.delete(folder.resolve(MARKS));
        }
    }

    public synchronized long sizeBytes() {
        return sizeBytes;
    }

    void append(String fileName, String text) throws LiveException {
        byte[] bytes = text.getBytes(UTF_8);
        append(fileName, bytes, 0, bytes.length);
    }

    synchronized void append(String fileName, byte[] bytes, int from, int length) throws LiveException {
        Path file = folder.resolve(fileName);
        long soundBytes = file.toFile().length();
        try (var out = new FileOutputStream(file.toFile(), true)) {
            try {
                out.write(bytes, from, length);
            } catch (IOException full) {
                out.getChannel().truncate(soundBytes);
                throw full;
            }
        } catch (IOException failure) {
            throw stopped(failure);
        }
        sizeBytes += length;
    }

    /** The file appears whole or not at all. */
    synchronized void put(String fileName, byte[] content) throws LiveException {
        Path draft = folder.resolve(DRAFT);
        try {
            try {
                Files.write(draft, content);
                Files.move(draft, folder.resolve(fileName), StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException failure) {
            throw stopped(failure);
        }
        sizeBytes += content.length;
    }

    /** Of two programs that find the folder empty, only one can create the marks file. */
    private static void claim(Path folder) throws LiveException {
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            } else if (!PathUtils.isEmptyDirectory(folder)) {
                throw new FileAlreadyExistsException(folder.toString());
            }
            Files.createFile(folder.resolve(MARKS));
        } catch (FileAlreadyExistsException taken) {
            throw new LiveException(
                    taken.getFile() + " exists already, and is never overwritten. Choose a new or empty folder.");
        } catch (IOException failure) {
            throw new LiveException(cannotWrite(folder, failure));
        }
    }

    /** Up to the size that it had when listed, as a log may have grown by half a line since. */
    private static void copy(Source file, Path target) throws IOException {
        boolean grows = List.of(LOG, MARKS).contains(file.fileName());
        try (InputStream bytes = BoundedInputStream.builder()
                .setInputStream(file.open())
                .setMaxCount(grows ? file.sizeBytes() : Long.MAX_VALUE)
                .get()) {
            Files.copy(bytes, target, StandardCopyOption.REPLACE_EXISTING);
        }
    }

    private LiveException stopped(IOException failure) {
        return new LiveException(cannotWrite(folder, failure) + " The recording has stopped; what it holds is sound.");
    }

    private static String cannotWrite(Path folder, IOException failure) {
        return "Cannot write to " + folder + ": " + InputException.causeOf(failure) + ".";
    }
}
