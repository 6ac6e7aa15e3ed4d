package dev.memtally.analysis.check;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * How one check came out.
 *
 * @param subject what was checked: {@code Attribution}, {@code Leaks} or a budget's name
 * @param reason the figures or the cause, in whole sentences
 */
public record Outcome(Status status, String subject, String reason) {
    public enum Status {
        PASSED("passed"),
        FAILED("failed"),
        /** The capture cannot show it either way, which is no pass. */
        NOT_JUDGED("cannot be judged");

        private final String label;

        Status(String label) {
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

    /** No outcomes are no pass. */
    public static boolean allPassed(List<Outcome> outcomes) {
        return !outcomes.isEmpty() && outcomes.stream().allMatch(outcome -> outcome.status == Status.PASSED);
    }

    /** {@code Attribution failed: 59.2% of 412.0 MiB RSS, below the target of 80%.} */
    public String sentence() {
        return subject + " " + status.label() + ": " + reason;
    }

    static Outcome judged(boolean passed, String subject, String reason) {
        return new Outcome(passed ? Status.PASSED : Status.FAILED, subject, reason);
    }

    static Outcome notJudged(String subject, String reason) {
        return new Outcome(Status.NOT_JUDGED, subject, reason);
    }

    /** A doubt takes a pass away, and leaves a failure standing. */
    Outcome unless(Optional<String> doubt) {
        return status == Status.PASSED && doubt.isPresent()
                ? notJudged(subject, doubt.get() + " From what there is: " + reason)
                : this;
    }
}
