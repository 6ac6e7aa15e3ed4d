package dev.memtally.ui.chart.tree;

import java.util.ArrayList;
import java.util.List;

/**
 * Cuts a box into nearly square parts of given areas, by the method of Bruls, Huizing and van Wijk: parts join a strip
 * along the shorter side for as long as that makes the strip's worst part more square.
 */
final class Squarify {
    private Squarify() {}

    /** The areas are positive, best in falling order, and together at most the box's. The boxes are in their order. */
    static List<Box> cut(Box whole, double[] areas) {
        var boxes = new ArrayList<Box>(areas.length);
        Box free = whole;
        while (boxes.size() < areas.length) {
            boolean isColumn = free.width() >= free.height();
            double side = isColumn ? free.height() : free.width();
            int end = endOfStrip(areas, boxes.size(), side);
            double stripArea = 0;
            for (int part = boxes.size(); part < end; part++) {
                stripArea += areas[part];
            }
            double thickness = stripArea / side;
            double offset = 0;
            while (boxes.size() < end) {
                double length = areas[boxes.size()] / thickness;
                boxes.add(
                        isColumn
                                ? new Box(free.x(), free.y() + offset, thickness, length)
                                : new Box(free.x() + offset, free.y(), length, thickness));
                offset += length;
            }
            free = isColumn
                    ? new Box(free.x() + thickness, free.y(), Math.max(0, free.width() - thickness), side)
                    : new Box(free.x(), free.y() + thickness, side, Math.max(0, free.height() - thickness));
        }
        return boxes;
    }

    private static int endOfStrip(double[] areas, int start, double side) {
        double sum = 0;
        double least = Double.POSITIVE_INFINITY;
        double most = 0;
        double worst = Double.POSITIVE_INFINITY;
        for (int part = start; part < areas.length; part++) {
            sum += areas[part];
            least = Math.min(least, areas[part]);
            most = Math.max(most, areas[part]);
            double thicknessSquared = sum * sum / (side * side);
            double ratio = Math.max(most / thicknessSquared, thicknessSquared / least);
            if (ratio > worst) {
                return part;
            }
            worst = ratio;
        }
        return areas.length;
    }
}
