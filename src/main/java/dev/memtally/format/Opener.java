package dev.memtally.format;

import dev.memtally.format.join.Joiner;
import dev.memtally.model.Capture;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;

/** Opens files, folders and streams. Interrupting the thread cancels it, with a {@link CancellationException}. */
public final class Opener {
    private final ReadOptions options;
    private final DoubleConsumer progress;

    /** Tells {@code progress} the fraction read so far, from any thread. */
    public Opener(ReadOptions options, DoubleConsumer progress) {
        this.options = options;
        this.progress = progress;
    }

    /** Opens one input that holds one capture. */
    public static Capture read(Source source) throws InputException {
        return new Opener(ReadOptions.DEFAULT, fraction -> {})
                .open(List.of(source))
                .only();
    }

    public static Capture read(Path fileOrFolder) throws InputException {
        return read(Source.of(fileOrFolder));
    }

    /** Inputs that belong together become one capture; unrelated ones stay side by side. */
    public Opened open(List<Source> sources) {
        Batch batch = Batch.read(sources, options, progress);
        Optional<Source> buckets = options.bucketDefinitions().isEmpty() ? batch.bucketFile() : Optional.empty();
        if (buckets.isPresent()) {
            // A file is known only by reading it, so the captures were read before their definitions turned up.
            batch = Batch.read(sources, new ReadOptions(buckets), progress).excusing(buckets.get());
        }
        return new Opened(
                Joiner.join(batch.parts(), batch.skipped()),
                batch.failures().stream().map(Skipped::reason).toList());
    }
}
