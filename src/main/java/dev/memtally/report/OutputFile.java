package dev.memtally.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;

/** Writes results so that a failure never leaves half a file in place of a good one. */
public final class OutputFile {
    private static final int BUFFER_CHARS = 1 << 16;
    private static final int MAX_LINKS = 40;

    private OutputFile() {}

    /** Writes UTF-8 with nothing in it that can drive a terminal. The stream is flushed, and stays open. */
    public static void write(Content content, OutputStream stream) throws IOException {
        Writer out = new BufferedWriter(Printable.writer(new OutputStreamWriter(stream, UTF_8)), BUFFER_CHARS);
        content.writeTo(out);
        out.flush();
    }

    /** Replaces the file, or what it links to, once all is written. A device or a pipe is written to directly. */
    public static void write(Content content, Path file) throws IOException {
        send(stream -> write(content, stream), file);
    }

    /** The same for a picture or other bytes. */
    public static void write(byte[] bytes, Path file) throws IOException {
        send(stream -> stream.write(bytes), file);
    }

    private static void send(IOConsumer<OutputStream> content, Path file) throws IOException {
        Path target = followLinks(file);
        if (isDescriptor(target) || (Files.exists(target) && !Files.isRegularFile(target))) {
            try (OutputStream stream = Files.newOutputStream(target, APPEND)) {
                content.accept(stream);
            }
        } else {
            replace(content, target);
        }
    }

    /** Whether writing to the file would destroy that input, or a file in that folder, under any of its names. */
    public static boolean wouldReplace(Path file, Path input) throws IOException {
        if (!Files.isRegularFile(file) || !Files.exists(input)) {
            return false;
        }
        try (Stream<Path> inputs = Files.walk(input, FileVisitOption.FOLLOW_LINKS)) {
            for (Path each : inputs.filter(Files::isRegularFile).toList()) {
                if (Files.isSameFile(each, file)) {
                    return true;
                }
            }
            return false;
        } catch (UncheckedIOException failure) {
            throw new IOException("it may be in " + input + ", which cannot be listed", failure);
        }
    }

    private static void replace(IOConsumer<OutputStream> content, Path target) throws IOException {
        boolean exists = Files.exists(target);
        if (exists && !Files.isWritable(target)) {
            throw new AccessDeniedException(target.toString());
        }
        // Files.createTempFile would make a file that only its owner can read.
        Path draft = target.resolveSibling(
                ".memtally-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        draft.toFile().deleteOnExit();
        try {
            try (OutputStream stream = Files.newOutputStream(draft, CREATE_NEW)) {
                if (exists && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                    Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
                }
                content.accept(stream);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Unlike {@link Path#toRealPath}, this also follows a link to a file that does not exist yet. */
    private static Path followLinks(Path file) throws IOException {
        Path target = file.toAbsolutePath();
        for (int links = 0; Files.isSymbolicLink(target) && !isDescriptor(target); links++) {
            if (links == MAX_LINKS) {
                throw new FileSystemException(file.toString(), null, "its links form a loop");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    /** {@code /dev/stdout} leads to one of these. The file behind it is open in the shell, and must not be swapped. */
    private static boolean isDescriptor(Path absolute) {
        return absolute.startsWith("/dev/fd") || absolute.startsWith("/proc");
    }
}
