package dev.memtally.model.gpu;

import dev.memtally.model.gpu.GpuRun.FrameSizes;

/** What a run's ledger knows of one type of object, acquired one way, beyond its {@link Totals}. */
final class Bucket {
    final Node node;
    final Node parent;
    final Acquired how;

    /** ANGLE's latest total, unsigned; meaningful once observed. */
    long counter;

    boolean isObserved;

    /** ANGLE's latest {@code max}, unsigned. */
    long statedMax;

    /** Whether ANGLE's total is known to be wrong, so that the objects in the ledger give the size. */
    boolean isSpoiled;

    private final int firstFrame;
    private final PackedTable sizesByFrame = new PackedTable(1);

    Bucket(Node node, Node parent, Acquired how, int framesSoFar) {
        this.node = node;
        this.parent = parent;
        this.how = how;
        // A stats block tells of the frame that its first line began.
        firstFrame = Math.max(0, framesSoFar - 1);
        if (framesSoFar > 0) {
            addFrame(0);
        }
    }

    void addFrame(long sizeBytes) {
        sizesByFrame.addRow();
        sizesByFrame.set(0, sizeBytes);
    }

    void correctFrame(long sizeBytes) {
        if (sizesByFrame.rows() > 0) {
            sizesByFrame.set(0, sizeBytes);
        }
    }

    FrameSizes frameSizes() {
        return new Sizes(firstFrame, sizesByFrame.frozen());
    }

    private record Sizes(int firstFrame, PackedTable sizes) implements FrameSizes {
        @Override
        public int frames() {
            return firstFrame + sizes.rows();
        }

        @Override
        public long bytesAt(int frame) {
            return frame < firstFrame ? 0 : sizes.get(frame - firstFrame, 0);
        }
    }
}
