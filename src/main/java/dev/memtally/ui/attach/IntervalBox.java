package dev.memtally.ui.attach;

import dev.memtally.live.LiveSource;
import dev.memtally.model.Unit;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** Chooses how often a source is polled. */
final class IntervalBox extends ChoiceBox<Duration> {
    private static final List<Duration> OFFERED =
            IntStream.of(1, 2, 5, 10, 30, 60, 300).mapToObj(Duration::ofSeconds).toList();

    IntervalBox() {
        setId("interval");
        getItems().setAll(OFFERED);
        setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable Duration interval) {
                return interval == null ? "" : inWords(interval);
            }

            @Override
            public Duration fromString(String text) {
                throw new UnsupportedOperationException("Intervals are chosen, not typed");
            }
        });
    }

    Node asField() {
        return Form.field("Take a dump every", this);
    }

    /** Shows the source's usual interval, unless one is chosen already. */
    void suggestFor(LiveSource source) {
        if (getValue() == null) {
            source.usualInterval().ifPresent(this::setValue);
        }
    }

    Optional<Duration> chosen() {
        return Optional.ofNullable(getValue());
    }

    private static String inWords(Duration interval) {
        return interval.toMinutes() > 0
                ? Unit.countOf(interval.toMinutes(), "minute")
                : Unit.countOf(interval.toSeconds(), "second");
    }
}
