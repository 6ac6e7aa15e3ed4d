package dev.memtally.ui.results;

import java.util.Locale;
import javafx.css.PseudoClass;
import javafx.scene.Node;

/** What some text means, and so its colour. */
public enum Tone {
    PLAIN,
    STRONG,
    MUTED,
    /** A click on it opens what its row stands for. */
    LINK,
    GOOD,
    WARNING,
    /** Growth, a leak or a failure. */
    BAD,
    SHRANK;

    /** The node needs the style class {@code toned}. */
    public void applyTo(Node node) {
        for (Tone tone : values()) {
            node.pseudoClassStateChanged(
                    PseudoClass.getPseudoClass(tone.name().toLowerCase(Locale.ROOT)), tone == this);
        }
    }
}
