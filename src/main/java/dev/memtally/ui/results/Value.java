package dev.memtally.ui.results;

import dev.memtally.model.Tree;
import dev.memtally.model.Unit;
import dev.memtally.ui.theme.Swatch;
import dev.memtally.ui.widgets.Bar;
import dev.memtally.ui.widgets.Figure;
import java.util.Optional;

/**
 * What one cell of a {@link ResultTable} shows.
 *
 * @param hover the tooltip; empty for none
 */
public record Value(String text, String hover, Tone tone, Optional<Bar.Segment> bar) {
    public static final Value BLANK = text("", Tone.PLAIN);

    public static Value text(String text, Tone tone) {
        return new Value(text, text, tone, Optional.empty());
    }

    public static Value bytes(long bytes) {
        return of(Figure.of(bytes, Unit.BYTES), Tone.PLAIN);
    }

    public static Value count(long count) {
        return of(Figure.of(count, Unit.COUNT), Tone.PLAIN);
    }

    public static Value change(long bytes) {
        return of(Figure.change(bytes, Unit.BYTES), bytes > 0 ? Tone.BAD : Tone.SHRANK);
    }

    public static Value bar(Swatch swatch, long part, long whole) {
        double fraction = part == Tree.ABSENT || whole <= 0 ? 0 : Math.min(1, (double) Math.abs(part) / whole);
        return new Value("", "", Tone.PLAIN, Optional.of(new Bar.Segment(swatch, fraction)));
    }

    public Value explainedBy(String sentence) {
        return new Value(text, sentence, tone, bar);
    }

    private static Value of(Figure figure, Tone tone) {
        return new Value(figure.text(), figure.exactText(), tone, Optional.empty());
    }
}
