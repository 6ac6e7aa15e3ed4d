package dev.memtally.live.follow;

import dev.memtally.format.Head;
import dev.memtally.format.InputException;
import dev.memtally.format.Source;
import dev.memtally.live.Feed;
import dev.memtally.live.LiveSource;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;

/** A pipe whose start has been looked at. A log in it is followed; anything else is opened like a file. */
public final class StandardInput {
    private static final String NAME = "standard input";

    private final InputStream whole;
    private final boolean isLog;

    private StandardInput(InputStream whole, boolean isLog) {
        this.whole = whole;
        this.isLog = isLog;
    }

    /** Waits for as much of the stream as it takes to tell. */
    public static StandardInput sniff(InputStream stream) throws InputException {
        var start = new byte[Head.SIZE];
        int length = 0;
        boolean isLog = false;
        try {
            for (int count;
                    !isLog
                            && length < start.length
                            && (count = stream.read(start, length, start.length - length)) >= 0; ) {
                length += count;
                isLog = Logs.startWith(Arrays.copyOf(start, length));
            }
        } catch (IOException failure) {
            throw InputException.of(NAME, failure);
        }
        return new StandardInput(new SequenceInputStream(new ByteArrayInputStream(start, 0, length), stream), isLog);
    }

    /** Follows a stream that is taken to be a log, without waiting for its start. */
    public static LiveSource log(InputStream stream) {
        return new PipedLog(stream);
    }

    public Optional<LiveSource> asLog() {
        return isLog ? Optional.of(log(whole)) : Optional.empty();
    }

    public Source asSource() {
        return Source.of(NAME, whole);
    }

    private record PipedLog(InputStream stream) implements LiveSource {
        @Override
        public String title() {
            return "Standard input";
        }

        @Override
        public Optional<Duration> usualInterval() {
            return Optional.empty();
        }

        @Override
        public void run(Feed feed) throws IOException {
            var copier = new LogCopier(feed);
            try (var pipe = new StoppablePipe(stream)) {
                feed.onStop(pipe);
                copier.copy(pipe);
            }
            // At a stop the rest of a held line is still in the pipe.
            if (!feed.isStopped()) {
                copier.finish();
                feed.end("Standard input has ended.");
            }
        }
    }
}
