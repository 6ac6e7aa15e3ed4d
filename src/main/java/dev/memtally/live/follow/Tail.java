package dev.memtally.live.follow;

import dev.memtally.live.Feed;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.Optional;

/** A growing file from its start. It ends when the file is truncated or replaced, or the session stops. */
final class Tail extends BulkStream {
    static final Duration PAUSE = Duration.ofMillis(25);

    private static final int CHECKED_BYTES = 256;

    private final Path path;
    private final Feed feed;
    private final Optional<Object> identity;
    private final FileChannel file;
    private ByteBuffer lastRead = ByteBuffer.allocate(0);
    private long position;
    private long sizeAtStop = -1;

    Tail(Path path, Feed feed) throws IOException {
        this.path = path;
        this.feed = feed;
        identity = identityOf(path);
        file = FileChannel.open(path);
    }

    @Override
    int readSome(byte[] bytes, int from, int length) throws IOException, InterruptedException {
        while (true) {
            // Both are asked before the read, so that what was written until then is not missed.
            boolean isReplaced = isReplaced();
            if (feed.isStopped() && sizeAtStop < 0) {
                sizeAtStop = file.size();
            }
            int count = file.read(ByteBuffer.wrap(bytes, from, length), position);
            if (isTruncated() || (sizeAtStop >= 0 && position >= sizeAtStop) || (count <= 0 && isReplaced)) {
                return -1;
            }
            if (count > 0) {
                int kept = Math.min(count, CHECKED_BYTES);
                lastRead = ByteBuffer.allocate(kept)
                        .put(bytes, from + count - kept, kept)
                        .flip();
                position += count;
                return count;
            }
            feed.sleep(PAUSE);
        }
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    /** The size alone would miss a file that has grown back since. */
    private boolean isTruncated() throws IOException {
        ByteBuffer there = ByteBuffer.allocate(lastRead.remaining());
        file.read(there, position - lastRead.remaining());
        return !there.flip().equals(lastRead);
    }

    /** Until a new file has the name, the writer may still be adding to the old one. */
    private boolean isReplaced() throws IOException {
        try {
            return !identityOf(path).equals(identity);
        } catch (NoSuchFileException movedAway) {
            return false;
        }
    }

    private static Optional<Object> identityOf(Path path) throws IOException {
        return Optional.ofNullable(
                Files.readAttributes(path, BasicFileAttributes.class).fileKey());
    }
}
