package dev.memtally.ui.table;

/** The order of siblings. A field's natural order is largest first, or for names A to Z. */
record Sort(Field field, boolean isReversed) {
    static final Sort LARGEST_FIRST = new Sort(Field.Fixed.VALUE, false);

    /** After a click on a header. */
    Sort toggled(Field clicked) {
        return new Sort(clicked, clicked.equals(field) && !isReversed);
    }

    boolean isAscending() {
        return isReversed != (field == Field.Fixed.NAME);
    }
}
