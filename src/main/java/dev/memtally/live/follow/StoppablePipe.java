package dev.memtally.live.follow;

import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** A stream that ends when it is closed. Nothing wakes a thread that reads standard input, so another does that. */
final class StoppablePipe extends BulkStream {
    private final InputStream pipe;
    private final ExecutorService reader = Executors.newSingleThreadExecutor(task -> {
        var thread = new Thread(task, "standard input");
        thread.setDaemon(true);
        return thread;
    });
    private @Nullable Future<Integer> reading;

    StoppablePipe(InputStream pipe) {
        this.pipe = pipe;
    }

    @Override
    int readSome(byte[] bytes, int from, int length) throws IOException, InterruptedException {
        try {
            return start(() -> pipe.read(bytes, from, length)).get();
        } catch (CancellationException closed) {
            return -1;
        } catch (ExecutionException failure) {
            throw new IOException("standard input cannot be read", failure);
        }
    }

    @Override
    public synchronized void close() {
        reader.shutdown();
        if (reading != null) {
            reading.cancel(false);
        }
    }

    private synchronized Future<Integer> start(Callable<Integer> read) {
        if (reader.isShutdown()) {
            throw new CancellationException();
        }
        reading = reader.submit(read);
        return reading;
    }
}
