package dev.memtally.ui.chart.timeline;

/** The rectangle in which the layers are drawn, and the way between its pixels and the two axes. */
record Plot(double left, double top, double right, double bottom, Span span, long topBytes) {
    double width() {
        return right - left;
    }

    double height() {
        return bottom - top;
    }

    double x(double position) {
        return left + (position - span.from()) / span.width() * width();
    }

    /** Beyond the sides it is the nearest position in sight. */
    double positionAt(double x) {
        return span.from() + Math.max(0, Math.min(1, (x - left) / width())) * span.width();
    }

    double y(double bytes) {
        return bottom - bytes / topBytes * height();
    }

    double bytesAt(double y) {
        return (bottom - y) / height() * topBytes;
    }
}
