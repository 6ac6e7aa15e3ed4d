package dev.memtally.report.html;

import dev.memtally.analysis.Usage;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.Unit;
import dev.memtally.report.Tables;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The largest processes as bars on one scale, split into private and shared where that is known. */
record HtmlBars(String measure, List<Bar> processes, List<Key> legend) {
    private static final int MAX_BARS = 6;

    record Bar(String title, String size, List<Segment> segments) {}

    record Segment(String width, String color, String text) {}

    record Key(String label, String color) {}

    /** Empty where there is nothing to compare. */
    static Optional<HtmlBars> of(Capture capture, List<Usage> all) {
        List<Usage> usages = Tables.first(MAX_BARS, all).stream()
                .filter(usage -> usage.measure().equals(all.get(0).measure()))
                .toList();
        if (usages.size() < 2) {
            return Optional.empty();
        }
        double whole = Math.max(1, usages.get(0).bytes());
        return Optional.of(new HtmlBars(
                usages.get(0).measure().label(),
                usages.stream()
                        .map(usage -> new Bar(
                                capture.process(usage.pid()).titleWithPid(),
                                Unit.BYTES.format(usage.bytes()),
                                segments(usage, whole)))
                        .toList(),
                usages.stream()
                        .flatMap(usage -> usage.split().stream())
                        .map(share -> new Key(share.metric().label(), colorOf(share.metric())))
                        .distinct()
                        .toList()));
    }

    private static List<Segment> segments(Usage usage, double whole) {
        var segments = new ArrayList<Segment>();
        long rest = usage.bytes();
        for (Usage.Share share : usage.split()) {
            String text = share.metric().label() + " " + Unit.BYTES.format(share.bytes());
            segments.add(new Segment(HtmlPage.percent(share.bytes() / whole), colorOf(share.metric()), text));
            rest -= share.bytes();
        }
        segments.add(
                new Segment(HtmlPage.percent(Math.max(0, rest) / whole), "rest", "Not known to be private or shared"));
        return segments;
    }

    private static String colorOf(Metric metric) {
        return switch (metric) {
            case PRIVATE, PRIVATE_FOOTPRINT -> "private";
            case SHARED_APP, SHARED_APP_SHARE -> "shared-app";
            default -> "shared";
        };
    }
}
