package dev.memtally.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;

/** A process whose output a test writes. */
final class StandInProcess extends Process {
    private static final byte[] END = {};

    private final BlockingQueue<byte[]> written = new LinkedBlockingQueue<>();
    private final CountDownLatch ended = new CountDownLatch(1);
    private final String errors;
    private final int status;

    StandInProcess(int status, String errors) {
        this.status = status;
        this.errors = errors;
    }

    StandInProcess print(String text) {
        if (!text.isEmpty()) {
            written.add(text.getBytes(UTF_8));
        }
        return this;
    }

    StandInProcess end() {
        ended.countDown();
        written.add(END);
        return this;
    }

    @Override
    public InputStream getInputStream() {
        return new InputStream() {
            private ByteArrayInputStream piece = new ByteArrayInputStream(END);
            private boolean isAtEnd;

            @Override
            public int read() {
                return awaitPiece().read();
            }

            @Override
            public int read(byte[] into, int from, int length) {
                return length == 0 ? 0 : awaitPiece().read(into, from, length);
            }

            private ByteArrayInputStream awaitPiece() {
                try {
                    if (piece.available() == 0 && !isAtEnd) {
                        piece = new ByteArrayInputStream(written.take());
                        isAtEnd = piece.available() == 0;
                    }
                    return piece;
                } catch (InterruptedException stopped) {
                    throw new IllegalStateException(stopped);
                }
            }
        };
    }

    @Override
    public InputStream getErrorStream() {
        return new ByteArrayInputStream(errors.getBytes(UTF_8));
    }

    @Override
    public OutputStream getOutputStream() {
        return OutputStream.nullOutputStream();
    }

    @Override
    public int waitFor() throws InterruptedException {
        ended.await();
        return status;
    }

    @Override
    public int exitValue() {
        if (ended.getCount() > 0) {
            throw new IllegalThreadStateException();
        }
        return status;
    }

    @Override
    public void destroy() {
        end();
    }
}
