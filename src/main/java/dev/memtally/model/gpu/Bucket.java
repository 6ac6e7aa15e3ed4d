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
    private final LongColumn sizesByFrame = new LongColumn();

    Bucket(Node node, Node parent, Acquired how, int framesSoFar) {
        this.node = node;
        this.parent = parent;
        this.how = how;
        // A stats block tells of the frame that its first line began.
        firstFrame = Math.max(0, framesSoFar - 1);
        if (framesSoFar > 0) {
            sizesByFrame.add(0);
        }
    }

    void addFrame(long sizeBytes) {
        sizesByFrame.add(sizeBytes);
    }

    void correctFrame(long sizeBytes) {
        if (sizesByFrame.size() > 0) {
            sizesByFrame.setLast(sizeBytes);
        }
    }

    FrameSizes frameSizes() {
        return new Sizes(firstFrame, sizesByFrame.frozen());
    }

    private record Sizes(int firstFrame, LongColumn sizes) implements FrameSizes {
        @Override
        public int frames() {
            return firstFrame + sizes.size();
        }

        @Override
        public long bytesAt(int frame) {
            return frame < firstFrame ? 0 : sizes.get(frame - firstFrame);
        }
    }
}
