package dev.memtally.format.android.memdump;

import dev.memtally.model.Metric;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;

/**
 * Resident bytes by who else maps them: nobody, only the app's other processes, or some process outside the app. A figure
 * that the input does not determine is NaN, and so is every sum of it. Shares are fractions until they are put in a tree.
 *
 * @param privateUnevictable a part of {@code privateBytes}
 * @param sharedAppShare this process's fair part of {@code sharedApp}
 */
record Split(
        double privateBytes, double privateUnevictable, double sharedApp, double sharedAppShare, double sharedOther) {
    static final double UNKNOWN = Double.NaN;
    static final Split ZERO = new Split(0, 0, 0, 0, 0);

    static long rounded(double bytes) {
        return Double.isNaN(bytes) ? Tree.ABSENT : Math.round(bytes);
    }

    Split plus(Split other) {
        return plusTimes(1, other);
    }

    Split minus(Split other) {
        return plusTimes(-1, other);
    }

    /** The oldest layouts do not say how many processes share a page, which is then known only in an app of two. */
    Split inAppOf(int processCount) {
        if (!Double.isNaN(sharedAppShare) || processCount > 2) {
            return this;
        }
        double share = processCount == 2 || sharedApp == 0 ? sharedApp / 2 : UNKNOWN;
        return new Split(privateBytes, privateUnevictable, sharedApp, share, sharedOther);
    }

    /** For an input whose shared_app is already the share, so that the full amount is not known. */
    Split withSharedAppAsShare() {
        return new Split(privateBytes, privateUnevictable, UNKNOWN, sharedApp, sharedOther);
    }

    double resident() {
        return privateBytes + sharedApp + sharedOther;
    }

    double footprint() {
        return privateBytes + sharedAppShare;
    }

    void set(TreeBuilder tree, int node) {
        tree.set(node, Metric.PRIVATE, rounded(privateBytes))
                .set(node, Metric.PRIVATE_UNEVICTABLE, rounded(privateUnevictable))
                .set(node, Metric.SHARED_APP, rounded(sharedApp))
                .set(node, Metric.SHARED_APP_SHARE, rounded(sharedAppShare))
                .set(node, Metric.SHARED_OTHER, rounded(sharedOther))
                .set(node, Metric.RESIDENT, rounded(resident()))
                .set(node, Metric.FOOTPRINT, rounded(footprint()));
    }

    private Split plusTimes(int sign, Split other) {
        return new Split(
                privateBytes + sign * other.privateBytes,
                privateUnevictable + sign * other.privateUnevictable,
                sharedApp + sign * other.sharedApp,
                sharedAppShare + sign * other.sharedAppShare,
                sharedOther + sign * other.sharedOther);
    }
}
