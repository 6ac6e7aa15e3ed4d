package dev.memtally.ui.chart.gauge;

import dev.memtally.analysis.Gauge;
import dev.memtally.analysis.Gauge.Part;
import dev.memtally.ui.theme.Swatch;
import java.util.ArrayList;
import java.util.List;

/**
 * Where things lie on the dial, from 0 at its left end to 1 at its right. The dial ends at 100 % of the basis or, if
 * more than that is attributed, at the reading: the excess is drawn, never cut off.
 */
record DialScale(Gauge.Reading reading) {
    record Arc(Swatch swatch, double from, double to) {}

    static Swatch swatchOf(Part part) {
        return switch (part.role()) {
            case ATTRIBUTED -> Swatch.ATTRIBUTED;
            case EXPLAINED -> Swatch.EXPLAINED;
            case UNEXPLAINED -> Swatch.UNEXPLAINED;
        };
    }

    boolean isExceeded() {
        return reading.attributed().bytes() > reading.basisBytes();
    }

    double placeOfPercent(double percent) {
        return percent / 100 / Math.max(1, reading.fraction());
    }

    List<Arc> arcs() {
        if (isExceeded()) {
            return List.of(
                    new Arc(Swatch.AMOUNT, 0, placeOfPercent(100)), new Arc(Swatch.WARNING, placeOfPercent(100), 1));
        }
        var arcs = new ArrayList<>(List.of(new Arc(Swatch.ATTRIBUTED, 0, reading.fraction())));
        for (Part part : reading.gap()) {
            double from = arcs.get(arcs.size() - 1).to();
            arcs.add(new Arc(swatchOf(part), from, from + (double) part.bytes() / reading.basisBytes()));
        }
        return arcs;
    }
}
