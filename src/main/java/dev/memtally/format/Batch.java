package dev.memtally.format;

import dev.memtally.format.fuchsia.BucketFileFormat;
import dev.memtally.format.fuchsia.FuchsiaFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What came of reading some sources, with the folders and archives among them expanded.
 *
 * @param failures one for each given source of which nothing could be read
 */
record Batch(List<Part> parts, List<Skipped> skipped, List<Skipped> failures) {
    private static final int MAX_ARCHIVE_NESTING = 2;

    static Batch read(List<Source> sources, ReadOptions options, DoubleConsumer onProgress) {
        var all = new Batch(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        try (var progress = new Progress(onProgress)) {
            for (Batch one : new Reader(options, progress).readEach(sources, 0)) {
                if (one.parts.isEmpty()) {
                    all.failures.add(one.skipped.get(0));
                } else {
                    all.add(one);
                }
            }
        }
        return all;
    }

    /** The one file of bucket definitions that was opened together with Fuchsia captures, if there is one. */
    Optional<Source> bucketFile() {
        List<Source> files = Stream.concat(skipped.stream(), failures.stream())
                .filter(file -> file.format().orElse(null) instanceof BucketFileFormat)
                .map(Skipped::source)
                .toList();
        boolean isUsable = files.size() == 1
                && files.get(0).canReopen()
                && parts.stream().anyMatch(part -> part.format() instanceof FuchsiaFormat)
                && parts.stream().allMatch(part -> part.source().canReopen());
        return isUsable ? Optional.of(files.get(0)) : Optional.empty();
    }

    /** Without the complaint about a file that was of use after all. */
    Batch excusing(Source used) {
        Predicate<Skipped> isOther = file -> !file.source().name().equals(used.name());
        return new Batch(
                parts,
                skipped.stream().filter(isOther).toList(),
                failures.stream().filter(isOther).toList());
    }

    private static Batch of(Skipped skipped) {
        return new Batch(List.of(), List.of(skipped), List.of());
    }

    private void add(Batch other) {
        parts.addAll(other.parts);
        skipped.addAll(other.skipped);
    }

    private record Reader(ReadOptions options, Progress progress) {
        List<Batch> readEach(List<Source> sources, int nesting) {
            sources.forEach(source -> progress.expect(source.sizeBytes()));
            if (sources.size() == 1) {
                return List.of(read(sources.get(0), nesting));
            }
            var batches = new ArrayList<Batch>();
            try (var tasks = new OrderedTasks<Batch>(batches::add)) {
                for (Source source : sources) {
                    tasks.submit(() -> read(source, nesting));
                }
                tasks.finish();
            } catch (IOException interrupted) {
                throw new CancellationException();
            }
            return batches;
        }

        private Batch read(Source source, int nesting) {
            Optional<Format> format = Optional.empty();
            try {
                Optional<Path> folder = source.file().filter(Files::isDirectory);
                if (folder.isPresent()) {
                    return readMembers(source, Folders.filesIn(folder.get()), nesting);
                }
                try (Input input = Input.open(source, options, progress::advance)) {
                    if (ZipArchive.isZip(input.head().bytes())) {
                        return readArchive(input, nesting);
                    }
                    format = Optional.of(Part.formatOf(input));
                    return new Batch(List.of(Part.read(input, format.get())), List.of(), List.of());
                }
            } catch (IOException | RuntimeException failure) {
                progress.checkNotCancelled();
                return of(new Skipped(source, format, Part.explain(source, failure)));
            }
        }

        private Batch readArchive(Input input, int nesting) throws IOException {
            if (nesting == MAX_ARCHIVE_NESTING) {
                throw input.error("zip archives are nested deeper than the limit of " + MAX_ARCHIVE_NESTING);
            }
            try (ZipArchive archive = ZipArchive.open(input)) {
                return readMembers(input.source(), archive.members(), nesting + 1);
            }
        }

        private Batch readMembers(Source container, List<Source> members, int nesting) throws InputException {
            if (members.isEmpty()) {
                throw new InputException(container.name(), "there are no files in it");
            }
            progress.expect(-container.sizeBytes());
            var all = new Batch(new ArrayList<>(), new ArrayList<>(), List.of());
            readEach(members, nesting).forEach(all::add);
            for (Skipped file : all.skipped) {
                // It says how the files beside it are to be taken, so they cannot be trusted without it.
                if (file.format().filter(Format::bindsItsFolder).isPresent()) {
                    throw file.reason();
                }
            }
            if (all.parts.isEmpty() && members.size() > 1) {
                throw new InputException(
                        container.name(),
                        "none of its files can be read. "
                                + all.skipped.get(0).reason().getMessage());
            }
            return all;
        }
    }
}
