package dev.memtally.live.follow;

import dev.memtally.live.Feed;
import dev.memtally.live.LiveException;
import dev.memtally.model.Mark;
import dev.memtally.model.Moment;
import java.io.IOException;
import java.io.InputStream;

/** Copies the text of one stream after another into the recording's log, in whole lines. */
final class LogCopier {
    private final Feed feed;
    private final Replay replay = new Replay();
    private final byte[] buffer = new byte[1 << 18];
    private int heldBytes;

    LogCopier(Feed feed) {
        this.feed = feed;
    }

    /** Holds back a last line that has no end, for {@link #finish} or {@link #startOver}. */
    void copy(InputStream stream) throws IOException {
        InputStream text = PromptText.of(stream);
        for (int count; (count = text.read(buffer, heldBytes, buffer.length - heldBytes)) >= 0; ) {
            heldBytes += count;
            int start = 0;
            int end = 0;
            for (int at = heldBytes - count; at < heldBytes; at++) {
                if (buffer[at] == '\n') {
                    start = replay.isRepeat(buffer, end, at - end) ? at + 1 : start;
                    end = at + 1;
                }
            }
            end = end == 0 && heldBytes == buffer.length ? heldBytes : end;
            feed.log(buffer, start, end - start);
            heldBytes -= end;
            System.arraycopy(buffer, end, buffer, 0, heldBytes);
        }
    }

    /** Another stream follows. A line that was cut is dropped, as ending it could make a wrong figure of it. */
    void startOver(String fileName) throws LiveException {
        if (heldBytes > 0) {
            feed.mark(
                    Mark.Kind.GAP, Moment.UNKNOWN, fileName + " started over in the middle of a line, which is lost.");
        } else {
            feed.note(fileName + " was truncated or replaced, and is followed from its new start.");
        }
        heldBytes = 0;
        replay.expect();
    }

    void finish() throws LiveException {
        feed.log(buffer, 0, heldBytes);
    }
}
