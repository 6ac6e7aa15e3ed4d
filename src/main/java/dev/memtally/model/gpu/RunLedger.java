package dev.memtally.model.gpu;

import dev.memtally.model.Mark;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Unit;
import dev.memtally.model.gpu.GpuRun.FailedAllocation;
import dev.memtally.model.gpu.GpuRun.Quirk;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The ledger of one life of one pid. It pairs releases with acquisitions by id, and uses ANGLE's running totals to
 * notice what the log lacks. Each method takes one line of the log.
 */
public final class RunLedger {
    /** One loss shows again in each bucket that it touched, so signs this close together get one mark. */
    private static final int EVENTS_PER_GAP = 200;

    private final Journal journal;
    private final Track track;
    private final Buckets buckets;
    private final Holdings holdings;
    private final Failures failures = new Failures();
    private final Set<Quirk> quirks = EnumSet.noneOf(Quirk.class);

    private ProcessInfo process;
    private boolean hasStatsFrames;
    private boolean isTerminated;
    private boolean isLateStart;
    private long firstGapLine;
    private int lastGapPosition = -EVENTS_PER_GAP;
    private long unmatchedReleases;
    private GpuLog.@Nullable History history;

    RunLedger(Journal journal, SharedImports sharedImports, int index, ProcessInfo process) {
        this.journal = journal;
        this.process = process;
        track = new Track(index, journal.position());
        buckets = new Buckets(journal, track);
        holdings = new Holdings(journal, track, sharedImports);
        sharedImports.join(holdings);
        journal.mark(track, Mark.Kind.PROCESS_START, process.titleWithPid() + " starts to report");
    }

    /** For a process whose start is not in the log, the name may come only with its end. */
    public void rename(String name) {
        process = ProcessInfo.named(process.pid(), name);
        history = null;
    }

    /** An allocation or import during a GL or EGL call, which is empty if none was traced. */
    public void acquire(Callback callback, String call) {
        Bucket bucket = bucketOf(callback);
        isTerminated = false;
        if (callback.totalBytes == 0 && callback.sizeBytes > 0) {
            // ANGLE adds nothing for an id that it already holds, yet subtracts at every release.
            buckets.spoil(bucket);
            holdings.addHolder(callback, bucket, call, buckets.frames());
        } else {
            observe(bucket, callback.totalBytes - callback.sizeBytes, callback.totalBytes);
            Holder lost = holdings.replace(callback, bucket, call, buckets.frames());
            if (lost != null) {
                buckets.resize(lost.bucket);
            }
        }
        buckets.resize(bucket);
        journal.commitSettled(track);
    }

    /** The bytes come from the acquisition: Vulkan leaves the size of a release undefined, and some drivers say 0. */
    public void release(Callback callback) {
        Bucket bucket = bucketOf(callback);
        observe(bucket, callback.totalBytes + callback.sizeBytes, callback.totalBytes);
        Holder holder = holdings.remove(callback);
        if (holder == null ? callback.sizeBytes == 0 : callback.sizeBytes != holder.sizeBytes) {
            quirks.add(Quirk.WRONG_RELEASE_SIZES);
            buckets.spoilAll();
        }
        if (holder == null) {
            unmatchedReleases++;
        } else if (holder.bucket != bucket) {
            buckets.resize(holder.bucket);
        }
        buckets.resize(bucket);
        journal.commitSettled(track);
    }

    public void fail(Callback callback, String call) {
        long sizeBytes = callback.sizeBytes < 0 ? Long.MAX_VALUE : callback.sizeBytes;
        var failure = new FailedAllocation(
                callback.type, sizeBytes, 1, journal.position() + 1, journal.lineNumber(), call, List.of());
        if (failures.add(failure, track.endPosition)) {
            journal.mark(
                    track,
                    Mark.Kind.FAILED_ALLOCATION,
                    process.titleWithPid() + " could not allocate " + Unit.BYTES.format(sizeBytes) + " of "
                            + callback.type);
        }
        journal.commit(track);
    }

    /** The last failure came that many more times. */
    public void repeatFailure(long times) {
        failures.repeatLast(times);
        history = null;
    }

    /** Keeps what ANGLE's own tracker said beside the last failure. Returns false if there has been none. */
    public boolean annotateFailure(String trackerNote) {
        if (failures.isEmpty()) {
            return false;
        }
        failures.annotateLast(trackerNote);
        history = null;
        return true;
    }

    /** The first line of a stats block, which is a frame. */
    public void overallStats(Stats stats) {
        // The first block belongs to the traced swap before it, if there was one.
        if (hasStatsFrames || buckets.frames() == 0) {
            buckets.addFrame();
        }
        hasStatsFrames = true;
        buckets.statePeak(Acquired.ALLOCATED, stats.allocatedMaxBytes);
        buckets.statePeak(Acquired.IMPORTED, stats.importedMaxBytes);
        journal.commitSettled(track);
    }

    /** A traced swap, which is a frame in a run without stats. */
    public void swap() {
        if (!hasStatsFrames) {
            buckets.addFrame();
            journal.commitSettled(track);
        }
    }

    public void typeStats(Stats stats) {
        observeStats(Acquired.ALLOCATED, stats.type, stats.allocatedBytes, stats.allocatedMaxBytes);
        observeStats(Acquired.IMPORTED, stats.type, stats.importedBytes, stats.importedMaxBytes);
        // Most such lines confirm what is known, and are no event.
        if (track.endPosition > journal.position()) {
            journal.commit(track);
        }
    }

    /** The log itself says that lines of this process are gone, though not whose they were. */
    public void linesExpired() {
        if (quirks.contains(Quirk.WRONG_RELEASE_SIZES)) {
            // No total would show a lost release.
            noteLinesLost();
        } else {
            markGap();
        }
        journal.commit(track);
    }

    /** The app called {@code eglTerminate}, and the releases that follow the call are in. */
    public void terminate() {
        isTerminated = true;
        history = null;
    }

    public void end() {
        holdings.close();
        journal.record(track, Change.END, buckets.root, 0);
        journal.mark(track, Mark.Kind.PROCESS_END, process.titleWithPid() + " ended");
        journal.commit(track);
    }

    /** The position just after this run's latest event. */
    public int endPosition() {
        return track.endPosition;
    }

    GpuLog.History history() {
        if (history == null || history.run().endPosition() != track.endPosition) {
            history = new GpuLog.History(summary(), track.frozen(), holdings.frozen());
        }
        return history;
    }

    private Bucket bucketOf(Callback callback) {
        if (!track.totals.countsObjects()) {
            journal.record(track, Change.COUNT_OBJECTS, buckets.root, 0);
        }
        return buckets.get(callback.how, callback.type);
    }

    /** Takes in ANGLE's total before and after a line. The arithmetic wraps, as ANGLE's does. */
    private void observe(Bucket bucket, long beforeBytes, long afterBytes) {
        if (bucket.counter != beforeBytes) {
            if (!bucket.isObserved) {
                isLateStart = true;
            } else if (track.totals.countsObjects()) {
                noteLinesLost();
            }
        }
        buckets.setCounter(bucket, afterBytes);
    }

    private void observeStats(Acquired how, String type, long bytes, long maxBytes) {
        if (bytes == 0 && maxBytes == 0) {
            return;
        }
        Bucket bucket = buckets.get(how, type);
        if (Long.compareUnsigned(maxBytes, bucket.statedMax) < 0) {
            quirks.add(Quirk.MAX_FELL);
        }
        observe(bucket, bytes, bytes);
        buckets.resize(bucket);
        buckets.statePeak(bucket, maxBytes);
        bucket.correctFrame(track.totals.size(bucket.node));
        history = null;
    }

    private void noteLinesLost() {
        firstGapLine = firstGapLine == 0 ? journal.lineNumber() : firstGapLine;
        markGap();
    }

    private void markGap() {
        if (journal.position() - lastGapPosition >= EVENTS_PER_GAP) {
            lastGapPosition = journal.position();
            journal.mark(
                    track,
                    Mark.Kind.GAP,
                    "Lines of " + process.titleWithPid() + " are missing before line " + journal.lineNumber());
        }
    }

    private GpuRun summary() {
        Totals totals = track.totals;
        if (buckets.isAnySpoiled()) {
            quirks.add(Quirk.WRONG_TOTALS);
        }
        return new GpuRun(
                track.run,
                process.pid(),
                process.name(),
                track.startPosition,
                track.endPosition,
                totals.isEnded(),
                totals.countsObjects(),
                isTerminated,
                isLateStart,
                firstGapLine,
                unmatchedReleases,
                totals.size(buckets.root),
                (int) totals.count(buckets.root),
                buckets.frames(),
                failures.toList(),
                buckets.sizesByFrame(),
                Set.copyOf(quirks));
    }
}
