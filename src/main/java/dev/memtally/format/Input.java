package dev.memtally.format;

import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.util.function.LongConsumer;

/**
 * An input as a reader gets it: unpacked, without a byte-order mark, and in UTF-8 if it is text. Its content can be
 * taken once, in one of the forms below. Reading reports progress, and ends with an {@link
 * java.io.InterruptedIOException} when the thread is interrupted, which is how loading is cancelled.
 */
public final class Input implements Closeable {
    private final Source source;
    private final ReadOptions options;
    private final Diagnostics diagnostics;
    private final Head head;
    private final InputStream afterHead;

    private Input(Source source, ReadOptions options, Diagnostics diagnostics, InputStream content) throws IOException {
        this.source = source;
        this.options = options;
        this.diagnostics = diagnostics;
        this.head = new Head(content.readNBytes(Head.SIZE));
        this.afterHead = content;
    }

    public static Input open(Source source) throws IOException {
        return open(source, ReadOptions.DEFAULT, bytes -> {});
    }

    /** Tells {@code onRead} of each further number of the source's bytes that has been read. */
    static Input open(Source source, ReadOptions options, LongConsumer onRead) throws IOException {
        var diagnostics = new Diagnostics();
        InputStream raw = source.open();
        try {
            return new Input(source, options, diagnostics, Unwrapping.unwrap(raw, onRead, diagnostics));
        } catch (IOException | RuntimeException failure) {
            raw.close();
            throw failure;
        }
    }

    public Source source() {
        return source;
    }

    public ReadOptions options() {
        return options;
    }

    public Diagnostics diagnostics() {
        return diagnostics;
    }

    public Head head() {
        return head;
    }

    /** All the content. */
    public InputStream stream() {
        return streamStartingWith(head.bytes());
    }

    /** The content with any prompt or notice above the JSON blanked out, so that lines keep their numbers. */
    public InputStream jsonStream() {
        byte[] blanked = head.bytes().clone();
        for (int at = head.jsonStart() - 1; at >= 0; at--) {
            blanked[at] = blanked[at] == '\n' ? blanked[at] : (byte) ' ';
        }
        return streamStartingWith(blanked);
    }

    /** As {@link #jsonStream}, with bytes that are not UTF-8 replaced rather than refused. */
    public Reader jsonText() {
        return new InputStreamReader(jsonStream(), StandardCharsets.UTF_8);
    }

    public Lines lines() {
        return new Lines(stream());
    }

    /** Refuses text that a reader of lines would take for a single one. */
    public void requireLineFeeds() throws InputException {
        if (head.text().indexOf('\n') < 0 && head.text().strip().indexOf('\r') >= 0) {
            throw error("its lines end in a carriage return alone; save it with LF or CR LF line ends");
        }
    }

    public InputException error(String cause) {
        return new InputException(source.name(), cause);
    }

    public InputException error(String place, String cause) {
        return new InputException(source.name(), place, cause);
    }

    @Override
    public void close() throws IOException {
        afterHead.close();
    }

    private InputStream streamStartingWith(byte[] start) {
        return new SequenceInputStream(new ByteArrayInputStream(start), afterHead);
    }
}
