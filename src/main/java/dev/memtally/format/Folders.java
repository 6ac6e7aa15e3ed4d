package dev.memtally.format;

import dev.memtally.model.Unit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The inputs that a folder holds. */
public final class Folders {
    private static final int MAX_DEPTH = 16;
    private static final int MAX_FILES = 100_000;
    private static final Pattern NUMBER = Pattern.compile("\\d{1,18}");

    private Folders() {}

    /** The files in and below a folder, in name order, without hidden ones. */
    public static List<Source> filesIn(Path folder) throws IOException {
        var files = new ArrayList<Source>();
        collect(folder, MAX_DEPTH, files);
        return inNameOrder(files);
    }

    /** As people number files: {@code dump2} comes before {@code dump10}. */
    static List<Source> inNameOrder(List<Source> sources) {
        record Keyed(String key, Source source) {}
        return sources.stream()
                .map(source -> new Keyed(sortKey(source.name()), source))
                .sorted(Comparator.comparing(Keyed::key))
                .map(Keyed::source)
                .toList();
    }

    /** Names are in order when their keys are. */
    public static String sortKey(String name) {
        return NUMBER.matcher(name)
                .replaceAll(number -> "0".repeat(18 - number.group().length()) + number.group());
    }

    private static void collect(Path folder, int depth, List<Source> files) throws IOException {
        List<Path> entries;
        try (Stream<Path> listing = Files.list(folder)) {
            entries = listing.filter(
                            entry -> !String.valueOf(entry.getFileName()).startsWith("."))
                    .toList();
        }
        for (Path entry : entries) {
            if (Files.isRegularFile(entry)) {
                files.add(Source.of(entry));
            } else if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                if (depth == 0) {
                    throw new InputException(
                            entry.toString(), "folders are nested deeper than the limit of " + MAX_DEPTH);
                }
                collect(entry, depth - 1, files);
            }
        }
        checkFileCount(folder.toString(), files.size());
    }

    static void checkFileCount(String folderOrArchive, int count) throws InputException {
        if (count > MAX_FILES) {
            throw new InputException(
                    folderOrArchive, "it holds more than the limit of " + Unit.countOf(MAX_FILES, "file"));
        }
    }
}
