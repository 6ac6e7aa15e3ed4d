package dev.memtally.analysis.findings;

import dev.memtally.model.NodeRef;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * One thing worth knowing about a capture.
 *
 * @param headline a few words, with no full stop
 * @param sentence the figures, in whole sentences
 * @param node what it leads to; a process is the root of one of its views
 * @param step the step of the {@link dev.memtally.model.Timeline} at which to look
 */
public record Finding(
        Severity severity,
        Kind kind,
        String headline,
        String sentence,
        String nextStep,
        Optional<NodeRef> node,
        OptionalInt step) {

    /** Gravest first. */
    public enum Severity {
        /** The program under test has a fault. */
        PROBLEM("Problem"),
        /** The figures may mislead, or something may be wrong. */
        WARNING("Warning"),
        /** How things are. No alarm. */
        INFO("Note");

        private final String label;

        Severity(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }

        /** The name in JSON. */
        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** In the order in which findings of one severity are ranked. */
    public enum Kind {
        FAILED_ALLOCATION,
        LEAK,
        GROWTH,
        LOST_DATA,
        LARGEST,
        ATTRIBUTION,
        GPU_RUN,
        RECORDING;

        /** The name in JSON. */
        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    static Finding of(Severity severity, Kind kind, String headline, String sentence, String nextStep) {
        return new Finding(severity, kind, headline, sentence, nextStep, Optional.empty(), OptionalInt.empty());
    }

    Finding leadingTo(NodeRef target, int targetStep) {
        return new Finding(
                severity, kind, headline, sentence, nextStep, Optional.of(target), OptionalInt.of(targetStep));
    }

    /** Three lines for a bug report. */
    public String text() {
        return severity.label() + ": " + headline + "\n" + sentence + "\nNext: " + nextStep;
    }
}
