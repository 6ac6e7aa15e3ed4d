package dev.memtally.format;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.input.ProxyInputStream;

/** The inputs in a zip file: a bug report's main text, or else every file, as if it were a folder. */
final class ZipArchive implements Closeable {
    private final Source source;
    private final Path file;
    private final ZipFile zip;

    private ZipArchive(Source source, Path file) throws IOException {
        this.source = source;
        this.file = file;
        try {
            zip = openZip(file);
        } catch (ZipException damage) {
            throw new InputException(
                    source.name(), "the zip archive is cut off or damaged (" + damage.getMessage() + ")");
        }
    }

    static boolean isZip(byte[] start) {
        return start.length >= 4
                && start[0] == 'P'
                && start[1] == 'K'
                && (start[2] == 3 || start[2] == 5)
                && start[3] == start[2] + 1;
    }

    /** A zip's directory is at its end, so one that comes as a stream is first copied to a temporary file. */
    static ZipArchive open(Input input) throws IOException {
        Optional<Path> own = input.source().file();
        if (own.isPresent() && startsAsZip(own.get())) {
            return new ZipArchive(input.source(), own.get());
        }
        Path copy = Files.createTempFile("memtally", ".zip");
        copy.toFile().deleteOnExit();
        try (OutputStream out = Files.newOutputStream(copy)) {
            input.stream().transferTo(out);
        }
        return new ZipArchive(input.source(), copy);
    }

    /** The sources stay readable after this archive is closed. */
    List<Source> members() throws IOException {
        if (zip.getEntry("inspect.json") != null) {
            throw new InputException(
                    source.name(),
                    "a Fuchsia snapshot.zip has no table of VMOs; capture with `ffx profile memory --debug-json` instead");
        }
        List<? extends ZipEntry> files =
                zip.stream().filter(ZipArchive::isUsersFile).toList();
        Folders.checkFileCount(source.name(), files.size());
        Unwrapping.checkUnpackedSize(
                Files.size(file), files.stream().mapToLong(ZipEntry::getSize).sum());
        Optional<? extends ZipEntry> bugReport = bugReportText(files);
        if (bugReport.isPresent()) {
            return List.of(sourceOf(bugReport.get(), source.name()));
        }
        return Folders.inNameOrder(files.stream()
                .map(entry -> sourceOf(entry, source.name() + "/" + entry.getName()))
                .toList());
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }

    private Optional<? extends ZipEntry> bugReportText(List<? extends ZipEntry> files) throws IOException {
        ZipEntry pointer = zip.getEntry("main_entry.txt");
        if (pointer != null) {
            try (InputStream text = zip.getInputStream(pointer)) {
                ZipEntry named = zip.getEntry(new String(text.readNBytes(1024), StandardCharsets.UTF_8).strip());
                if (named != null) {
                    return Optional.of(named);
                }
            }
        }
        return files.stream()
                .filter(entry -> entry.getName().matches("bugreport-[^/]*\\.txt"))
                .findFirst();
    }

    private static boolean isUsersFile(ZipEntry entry) {
        String path = "/" + entry.getName();
        return !entry.isDirectory() && !path.contains("/__MACOSX/") && path.charAt(path.lastIndexOf('/') + 1) != '.';
    }

    private Source sourceOf(ZipEntry entry, String name) {
        Path archive = file;
        return new Source(
                name, entry.getSize(), Optional.empty(), true, () -> new EntryStream(openZip(archive), entry));
    }

    private static boolean startsAsZip(Path file) throws IOException {
        try (InputStream start = Files.newInputStream(file)) {
            return isZip(start.readNBytes(4));
        }
    }

    /** Any bytes are valid in this charset, which applies only to names that the archive does not mark as UTF-8. */
    private static ZipFile openZip(Path file) throws IOException {
        return new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1);
    }

    /** Owns its archive, and checks the entry against the size and checksum in the directory, which the JDK does not. */
    private static final class EntryStream extends ProxyInputStream {
        private final ZipFile zip;
        private final ZipEntry entry;
        private long count;

        EntryStream(ZipFile zip, ZipEntry entry) throws IOException {
            super(new CheckedInputStream(zip.getInputStream(entry), new CRC32()));
            this.zip = zip;
            this.entry = entry;
        }

        @Override
        protected void afterRead(int bytes) throws ZipException {
            count += Math.max(bytes, 0);
            if (count > entry.getSize()
                    || (bytes < 0 && ((CheckedInputStream) in).getChecksum().getValue() != entry.getCrc())) {
                throw new ZipException("the zip archive is damaged");
            }
        }

        @Override
        public void close() throws IOException {
            zip.close();
        }
    }
}
