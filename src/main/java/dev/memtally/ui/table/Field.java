package dev.memtally.ui.table;

import dev.memtally.model.Metric;

/** What a column of the table shows. */
sealed interface Field {
    enum Fixed implements Field {
        NAME,
        /** Whichever metric is chosen. */
        VALUE,
        SHARE,
        CHANGE,
        TREND
    }

    /** A metric beside the chosen one. */
    record Extra(Metric metric) implements Field {}
}
