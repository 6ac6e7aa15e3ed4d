package dev.memtally.live.follow;

import dev.memtally.format.InputException;
import dev.memtally.live.Feed;
import dev.memtally.live.LiveException;
import dev.memtally.live.Recording;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/**
 * Copies whole files into the recording. One that has grown takes the place of its earlier copy; one that was written
 * anew is a further reading, and is kept beside it.
 */
final class FileCopier {
    private static final long MAX_BYTES = 1L << 30;

    private final Path root;
    private final Feed feed;
    private final Map<Path, String> copies = new HashMap<>();
    private final Map<String, Integer> usesOfName = new HashMap<>(Map.of(Recording.LOG, 1, Recording.MARKS, 1));

    FileCopier(Path root, Feed feed) {
        this.root = root;
        this.feed = feed;
    }

    void copy(Path file) throws LiveException {
        try {
            if (Files.size(file) > MAX_BYTES) {
                throw new IOException("it is larger than the limit of 1 GiB for a followed file; open it instead");
            }
            byte[] content = Files.readAllBytes(file);
            String earlier = copies.get(file);
            String name = earlier != null && continues(content, earlier) ? earlier : unusedName(file);
            feed.save(name, content);
            copies.put(file, name);
            feed.recording("");
        } catch (NoSuchFileException removedMeanwhile) {
            // Such as a writer's temporary file.
        } catch (LiveException diskFull) {
            throw diskFull;
        } catch (IOException unusable) {
            // It may be half written, so this is no lasting warning.
            feed.recording("Not read so far: "
                    + InputException.of(file.toString(), unusable)
                            .getMessage()
                            .replace(feed.folder() + File.separator, ""));
        }
    }

    private boolean continues(byte[] content, String copy) throws IOException {
        byte[] start = Files.readAllBytes(feed.folder().resolve(copy));
        return content.length >= start.length && Arrays.equals(content, 0, start.length, start, 0, start.length);
    }

    /** {@code dump.json}, then {@code dump.json.v2}, which sorts after it. */
    private String unusedName(Path file) {
        String name = root.relativize(file).toString().replace(File.separatorChar, '_');
        int uses = usesOfName.merge(name.toLowerCase(Locale.ROOT), 1, Integer::sum);
        return uses == 1 ? name : name + ".v" + uses;
    }
}
