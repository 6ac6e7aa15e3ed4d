package dev.memtally.ui.widgets;

import dev.memtally.model.Tree;
import dev.memtally.model.Unit;
import javafx.css.PseudoClass;
import javafx.scene.control.Labeled;

/**
 * A number as a cell shows it: rounded, exact on hover, and coloured by its sign if it is a change.
 *
 * @param whyAbsent the hover text where the value is {@link Tree#ABSENT}
 */
public record Figure(long value, Unit unit, boolean isChange, String whyAbsent) implements Comparable<Figure> {
    private static final PseudoClass GREW = PseudoClass.getPseudoClass("grew");
    private static final PseudoClass SHRANK = PseudoClass.getPseudoClass("shrank");

    public static Figure of(long value, Unit unit) {
        return new Figure(value, unit, false, "The input does not have this figure.");
    }

    public static Figure change(long value, Unit unit) {
        return new Figure(value, unit, true, "There is nothing to compare with.");
    }

    /** No change is blank, so that changes stand out. */
    public String text() {
        return !isChange ? unit.format(value) : value == 0 ? "" : unit.formatChange(value);
    }

    public String exactText() {
        return value == Tree.ABSENT ? whyAbsent : (isChange && value > 0 ? "+" : "") + unit.formatExact(value);
    }

    /** The label needs the style class {@code figure}. */
    public void showIn(Labeled label) {
        label.setText(text());
        label.pseudoClassStateChanged(GREW, isChange && value > 0);
        label.pseudoClassStateChanged(SHRANK, isChange && value < 0 && value != Tree.ABSENT);
    }

    @Override
    public int compareTo(Figure other) {
        return Long.compare(value, other.value);
    }
}
