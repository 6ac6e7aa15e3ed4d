package dev.memtally.format;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.io.function.IOSupplier;

/**
 * Where an input's bytes come from, before any unwrapping.
 *
 * @param name what messages call it: a path as the user gave it, or an entry of an archive
 * @param sizeBytes 0 if it is not known
 * @param file the regular file that holds exactly these bytes, or the folder, if there is one
 * @param canReopen false for a pipe
 */
public record Source(
        String name, long sizeBytes, Optional<Path> file, boolean canReopen, IOSupplier<InputStream> bytes) {

    /** A file, a folder, or a pipe that has a name. */
    public static Source of(Path path) {
        boolean isRegular = Files.isRegularFile(path);
        return new Source(
                path.toString(),
                path.toFile().length(),
                isRegular || Files.isDirectory(path) ? Optional.of(path) : Optional.empty(),
                isRegular,
                () -> Files.newInputStream(path));
    }

    public static Source of(String name, byte[] content) {
        return new Source(name, content.length, Optional.empty(), true, () -> new ByteArrayInputStream(content));
    }

    /** A stream that can be read once, such as standard input. */
    public static Source of(String name, InputStream stream) {
        return new Source(name, 0, Optional.empty(), false, () -> stream);
    }

    public InputStream open() throws IOException {
        return bytes.get();
    }

    /** The name without its folders. */
    public String fileName() {
        return name.substring(lastSeparator() + 1);
    }

    /** The folder or archive that the name starts with; empty if there is none. */
    public String folder() {
        return name.substring(0, Math.max(lastSeparator(), 0));
    }

    private int lastSeparator() {
        return Math.max(name.lastIndexOf('/'), name.lastIndexOf(File.separatorChar));
    }
}
