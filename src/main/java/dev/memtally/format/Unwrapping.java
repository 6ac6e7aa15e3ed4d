package dev.memtally.format;

import dev.memtally.model.Limits;
import dev.memtally.model.Unit;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.util.function.LongConsumer;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.io.input.ReaderInputStream;

/** Takes gzip and a byte-order mark off a stream. */
public final class Unwrapping {
    private static final long RATIO_JUDGED_FROM_BYTES = 256L << 20;

    private Unwrapping() {}

    static InputStream unwrap(InputStream raw, LongConsumer onRead, Diagnostics diagnostics) throws IOException {
        var watched = new Watched(raw, onRead);
        var stream = new BufferedInputStream(watched);
        stream.mark(2);
        byte[] signature = stream.readNBytes(2);
        stream.reset();
        boolean isGzip = GzipCompressorInputStream.matches(signature, signature.length);
        return inUtf8(isGzip ? new Unpacked(stream, watched, diagnostics) : stream);
    }

    /** Refuses data that unpacks to far more than any real input does. */
    static void checkUnpackedSize(long packedBytes, long unpackedBytes) {
        if (unpackedBytes > Limits.MAX_UNPACKED_BYTES) {
            throw new Limits.ExceededException(
                    "it unpacks to more than the limit of " + Unit.BYTES.format(Limits.MAX_UNPACKED_BYTES));
        }
        if (unpackedBytes > RATIO_JUDGED_FROM_BYTES && unpackedBytes / Limits.MAX_PACKING_RATIO > packedBytes) {
            throw new Limits.ExceededException(
                    "it unpacks to more than the limit of " + Limits.MAX_PACKING_RATIO + " times its size");
        }
    }

    /** Text without its byte-order mark, and converted if the mark says that it is not UTF-8. */
    public static InputStream inUtf8(InputStream stream) throws IOException {
        BOMInputStream unmarked = withoutMark(stream);
        if (!unmarked.hasBOM() || unmarked.hasBOM(ByteOrderMark.UTF_8)) {
            return unmarked;
        }
        return ReaderInputStream.builder()
                .setReader(new InputStreamReader(unmarked, unmarked.getBOMCharsetName()))
                .setCharset(StandardCharsets.UTF_8)
                .get();
    }

    public static BOMInputStream withoutMark(InputStream stream) throws IOException {
        return BOMInputStream.builder()
                .setInputStream(stream)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get();
    }

    /** Counts the source's bytes, and stops when the thread is interrupted. */
    private static final class Watched extends ProxyInputStream {
        private final LongConsumer onRead;
        private long count;

        Watched(InputStream raw, LongConsumer onRead) {
            super(raw);
            this.onRead = onRead;
        }

        @Override
        protected void afterRead(int bytes) throws InterruptedIOException {
            if (Thread.currentThread().isInterrupted()) {
                throw new InterruptedIOException();
            }
            if (bytes > 0) {
                count += bytes;
                onRead.accept(bytes);
            }
        }

        /** The JDK answers this by seeking, which fails on a pipe. */
        @Override
        public int available() {
            return 0;
        }
    }

    /** Ends where the packed data is cut or damaged, so that a reader keeps what came before. */
    private static final class Unpacked extends ProxyInputStream {
        private final Watched packed;
        private final Diagnostics diagnostics;
        private long count;

        Unpacked(InputStream gzip, Watched packed, Diagnostics diagnostics) throws IOException {
            super(GzipCompressorInputStream.builder()
                    .setInputStream(gzip)
                    .setDecompressConcatenated(true)
                    .get());
            this.packed = packed;
            this.diagnostics = diagnostics;
        }

        @Override
        protected void afterRead(int bytes) {
            count += Math.max(bytes, 0);
            checkUnpackedSize(packed.count, count);
        }

        @Override
        protected void handleIOException(IOException damage) throws IOException {
            if (Thread.currentThread().isInterrupted()) {
                throw damage;
            }
            diagnostics.lost(
                    "after " + Unit.BYTES.format(count) + " unpacked",
                    "The gzip data is cut off or damaged; what follows could not be read.");
            in.close();
            in = InputStream.nullInputStream();
        }
    }
}
