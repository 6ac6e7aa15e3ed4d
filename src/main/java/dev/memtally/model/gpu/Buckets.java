package dev.memtally.model.gpu;

import dev.memtally.model.Limits;
import dev.memtally.model.NodePath;
import dev.memtally.model.Unit;
import dev.memtally.model.gpu.GpuRun.FrameSizes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The buckets of one run, and the rule for their size: ANGLE's total, which knows what the log missed, unless that is
 * spoiled; then the bytes of the objects in the ledger.
 */
final class Buckets {
    /** Vulkan has some forty types. */
    private static final int MAX_BUCKETS = 2_000;

    /** A total above this has wrapped below zero, or is damaged. */
    private static final long MAX_SOUND_TOTAL = Limits.MAX_VALUE / 4;

    final Node root;

    private final Journal journal;
    private final Track track;
    private final List<Bucket> all = new ArrayList<>();
    private final Map<String, Bucket> allocated = new HashMap<>();
    private final Map<String, Bucket> imported = new HashMap<>();
    private final Map<Acquired, Node> parents = new EnumMap<>(Acquired.class);
    private final Set<Acquired> partlySpoiled = EnumSet.noneOf(Acquired.class);
    private boolean areAllSpoiled;
    private int frames;

    Buckets(Journal journal, Track track) {
        this.journal = journal;
        this.track = track;
        root = journal.open(track, null, "");
    }

    int frames() {
        return frames;
    }

    boolean isAnySpoiled() {
        return !partlySpoiled.isEmpty();
    }

    Bucket get(Acquired how, String type) {
        Map<String, Bucket> byType = how == Acquired.ALLOCATED ? allocated : imported;
        Bucket bucket = byType.get(type);
        if (bucket == null) {
            bucket = open(how, type);
            byType.put(type, bucket);
        }
        return bucket;
    }

    void setCounter(Bucket bucket, long totalBytes) {
        bucket.counter = totalBytes;
        bucket.isObserved = true;
        if (!isSound(totalBytes)) {
            spoil(bucket);
        }
    }

    /** Brings the size into line with the rule, after the bucket's counter or objects have changed. */
    void resize(Bucket bucket) {
        long sizeBytes = bucket.isSpoiled ? track.totals.tracked(bucket.node) : bucket.counter;
        if (track.totals.size(bucket.node) != sizeBytes) {
            journal.record(track, Change.RESIZE, bucket.node, sizeBytes);
        }
    }

    void spoil(Bucket bucket) {
        if (!bucket.isSpoiled) {
            bucket.isSpoiled = true;
            partlySpoiled.add(bucket.how);
            statePeak(bucket.node, 0);
            statePeak(bucket.parent, 0);
            resize(bucket);
        }
    }

    /** Those to come as well. */
    void spoilAll() {
        if (!areAllSpoiled) {
            areAllSpoiled = true;
            all.forEach(this::spoil);
        }
    }

    void statePeak(Bucket bucket, long maxBytes) {
        bucket.statedMax = maxBytes;
        if (!bucket.isSpoiled) {
            statePeak(bucket.node, maxBytes);
        }
    }

    void statePeak(Acquired how, long maxBytes) {
        if (maxBytes != 0 && !areAllSpoiled && !partlySpoiled.contains(how)) {
            statePeak(parent(how), maxBytes);
        }
    }

    void addFrame() {
        frames++;
        for (Bucket bucket : all) {
            bucket.addFrame(track.totals.size(bucket.node));
        }
    }

    Map<NodePath, FrameSizes> sizesByFrame() {
        var sizes = new LinkedHashMap<NodePath, FrameSizes>();
        all.forEach(bucket -> sizes.put(bucket.node.path(), bucket.frameSizes()));
        return Collections.unmodifiableMap(sizes);
    }

    private Bucket open(Acquired how, String type) {
        if (all.size() == MAX_BUCKETS) {
            throw journal.exceeded("a process has", Unit.countOf(MAX_BUCKETS, "object type"));
        }
        Node parent = parent(how);
        var bucket = new Bucket(journal.open(track, parent, type), parent, how, frames);
        all.add(bucket);
        if (areAllSpoiled) {
            spoil(bucket);
        }
        return bucket;
    }

    private Node parent(Acquired how) {
        return parents.computeIfAbsent(how, unused -> journal.open(track, root, how.nodeName()));
    }

    private void statePeak(Node node, long maxBytes) {
        if (maxBytes != track.totals.statedPeak(node) && isSound(maxBytes)) {
            journal.record(track, Change.STATE_PEAK, node, maxBytes);
        }
    }

    private static boolean isSound(long totalBytes) {
        return totalBytes >= 0 && totalBytes <= MAX_SOUND_TOTAL;
    }
}
