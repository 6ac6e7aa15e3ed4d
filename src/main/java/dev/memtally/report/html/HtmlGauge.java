package dev.memtally.report.html;

import static dev.memtally.report.html.HtmlPage.number;

import dev.memtally.analysis.Gauge;
import dev.memtally.analysis.Wording;
import dev.memtally.model.Unit;
import dev.memtally.report.Tables;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The gauge as a half circle, whose length is 100. */
record HtmlGauge(String whose, String percent, String basis, String state, String targetDegrees, List<Slice> slices) {
    record Slice(String label, String size, String color, String start, String length) {}

    static HtmlGauge of(String whose, Gauge.Reading reading, double targetPercent) {
        var slices = new ArrayList<Slice>();
        double start = 0;
        for (Gauge.Part part : Tables.partsOf(reading)) {
            double length = 100.0 * part.bytes() / reading.basisBytes();
            String color = part.role().name().toLowerCase(Locale.ROOT);
            slices.add(new Slice(part.label(), Unit.BYTES.format(part.bytes()), color, number(start), number(length)));
            start += length;
        }
        Gauge.State state = reading.state(targetPercent);
        String target = state == Gauge.State.EXCEEDS_RESIDENT ? "" : " of " + Gauge.targetText(targetPercent);
        return new HtmlGauge(
                whose,
                reading.percent(targetPercent),
                reading.ofBasis(),
                Wording.capitalised(state.label()) + target,
                number(180 * targetPercent / 100),
                slices);
    }
}
