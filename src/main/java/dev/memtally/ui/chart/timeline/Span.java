package dev.memtally.ui.chart.timeline;

/** The stretch of a time axis that is in sight. The axis runs from 0 to its length. */
record Span(double from, double to) {
    double width() {
        return to - from;
    }

    boolean contains(double position) {
        return position >= from && position <= to;
    }

    /** Narrower by a factor, with the anchor staying where it is on the screen. */
    Span zoomed(double factor, double anchor, double leastWidth) {
        double width = Math.max(width() / factor, Math.min(leastWidth, width()));
        double start = anchor - (anchor - from) * width / width();
        return new Span(start, start + width);
    }

    Span moved(double distance) {
        return new Span(from + distance, to + distance);
    }

    /** Moved as little as it takes to have the position in sight. */
    Span showing(double position) {
        return position < from
                ? new Span(position, position + width())
                : position > to ? new Span(position - width(), position) : this;
    }

    /** Moved, and if need be narrowed, to lie on the axis. */
    Span within(double length) {
        double width = Math.min(width(), length);
        return to >= length ? new Span(length - width, length) : from <= 0 ? new Span(0, width) : this;
    }
}
