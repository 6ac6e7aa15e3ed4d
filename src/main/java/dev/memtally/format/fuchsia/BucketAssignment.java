package dev.memtally.format.fuchsia;

import com.carrotsearch.hppc.IntArrayList;
import dev.memtally.format.fuchsia.DeviceCapture.StatedBucket;
import dev.memtally.model.Tree;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The bucket of each VMO. Buckets are numbered in the order of their definitions, and Undigested comes last. */
final class BucketAssignment {
    private final List<String> names = new ArrayList<>();
    private final int[] bucketOfVmo;
    private final long[] statedBytes;

    private BucketAssignment(int definedCount, VmoTable vmos) {
        bucketOfVmo = new int[vmos.size()];
        Arrays.fill(bucketOfVmo, definedCount);
        statedBytes = new long[definedCount + 1];
        Arrays.fill(statedBytes, Tree.ABSENT);
    }

    /** By the definitions; if there are none, as the capture states. */
    static BucketAssignment of(VmoHoldings holdings, DeviceCapture capture, List<BucketDefinition> definitions) {
        return definitions.isEmpty() ? asStated(capture) : byDefinitions(holdings, definitions);
    }

    /** Those of the defined buckets. */
    List<String> names() {
        return names;
    }

    int bucketOf(int vmo) {
        return bucketOfVmo[vmo];
    }

    /** The size that the input gives a bucket, or {@link Tree#ABSENT}. */
    long statedBytes(int bucket) {
        return statedBytes[bucket];
    }

    /** The device's rule: the first definition that fits the VMO's name and any process that holds it directly. */
    private static BucketAssignment byDefinitions(VmoHoldings holdings, List<BucketDefinition> definitions) {
        var assignment = new BucketAssignment(definitions.size(), holdings.vmos());
        definitions.forEach(definition -> assignment.names.add(definition.name()));
        var matcher = new Matcher(definitions, holdings.vmos());
        for (VmoHoldings.Holder holder : holdings.holders()) {
            int[] candidates = matcher.definitionsFor(holder.process().name());
            for (int at = 0; at < holder.vmos().size(); at++) {
                assignment.offer(holder.vmos().get(at), candidates, matcher);
            }
        }
        return assignment;
    }

    private void offer(int vmo, int[] candidates, Matcher matcher) {
        for (int at = 0; at < candidates.length && candidates[at] < bucketOfVmo[vmo]; at++) {
            if (matcher.fits(candidates[at], vmo)) {
                bucketOfVmo[vmo] = candidates[at];
            }
        }
    }

    private static BucketAssignment asStated(DeviceCapture capture) {
        var assignment = new BucketAssignment(capture.statedBuckets().size(), capture.vmos());
        for (StatedBucket stated : capture.statedBuckets()) {
            int bucket = assignment.names.size();
            assignment.names.add(stated.name());
            assignment.statedBytes[bucket] = stated.sizeBytes();
            for (long koid : stated.vmoKoids().toArray()) {
                int vmo = capture.vmos().find(koid);
                if (vmo != VmoTable.NONE) {
                    assignment.bucketOfVmo[vmo] = Math.min(bucket, assignment.bucketOfVmo[vmo]);
                }
            }
        }
        if (!assignment.names.isEmpty()) {
            assignment.statedBytes[assignment.names.size()] = capture.statedUndigestedBytes();
        }
        return assignment;
    }

    /** Tries a definition on a name once, however many processes or VMOs have that name. */
    private static final class Matcher {
        private final List<BucketDefinition> definitions;
        private final VmoTable vmos;
        private final Map<String, int[]> ofProcessName = new HashMap<>();
        private final BitSet[] triedNames;
        private final BitSet[] fittingNames;

        Matcher(List<BucketDefinition> definitions, VmoTable vmos) {
            this.definitions = definitions;
            this.vmos = vmos;
            triedNames = new BitSet[definitions.size()];
            fittingNames = new BitSet[definitions.size()];
            for (int definition = 0; definition < definitions.size(); definition++) {
                triedNames[definition] = new BitSet();
                fittingNames[definition] = new BitSet();
            }
        }

        int[] definitionsFor(String processName) {
            return ofProcessName.computeIfAbsent(processName, this::tryAll);
        }

        boolean fits(int definition, int vmo) {
            int name = vmos.nameIndex(vmo);
            if (!triedNames[definition].get(name)) {
                triedNames[definition].set(name);
                if (definitions.get(definition).vmo().test(vmos.names().name(name))) {
                    fittingNames[definition].set(name);
                }
            }
            return fittingNames[definition].get(name);
        }

        private int[] tryAll(String processName) {
            var fitting = new IntArrayList();
            for (int definition = 0; definition < definitions.size(); definition++) {
                if (definitions.get(definition).process().test(processName)) {
                    fitting.add(definition);
                }
            }
            return fitting.toArray();
        }
    }
}
