package dev.memtally.analysis;

import dev.memtally.model.Unit;
import dev.memtally.model.View;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;

/** How much of some memory is accounted for. {@link Attribution} makes them. */
public sealed interface Gauge {
    double DEFAULT_TARGET_PERCENT = 80;

    enum State {
        MEETS_TARGET("meets the target"),
        BELOW_TARGET("below the target"),
        /** Over 100 %: more is allocated than is in RAM, so the figure proves nothing. Never a pass. */
        EXCEEDS_RESIDENT("exceeds resident"),
        NOT_APPLICABLE("not applicable");

        private final String label;

        State(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    State state(double targetPercent);

    /** One line: {@code 30.2% of 157.8 MiB RSS, below the target of 80%}. */
    String describe(double targetPercent);

    /** {@code 80%} or {@code 82.5%}. */
    static String targetText(double targetPercent) {
        return BigDecimal.valueOf(targetPercent).stripTrailingZeros().toPlainString() + "%";
    }

    /** There is no figure, for a reason given in whole sentences. */
    record NotApplicable(String reason) implements Gauge {
        @Override
        public State state(double targetPercent) {
            return State.NOT_APPLICABLE;
        }

        @Override
        public String describe(double targetPercent) {
            return "not applicable. " + reason;
        }
    }

    /**
     * A measured share.
     *
     * @param pid whose memory it is; not the one asked for where only the whole device has a gauge
     * @param view the view that does the attributing
     * @param basis what the whole is, to follow its size in a sentence: {@code RSS}, {@code in the driver}
     * @param gap the rest of the basis, in parts; empty if there is no rest
     */
    record Reading(long pid, View view, Part attributed, long basisBytes, String basis, List<Part> gap)
            implements Gauge {

        public double fraction() {
            return (double) attributed.bytes() / basisBytes;
        }

        @Override
        public State state(double targetPercent) {
            return stateAt(exactPercent(), targetPercent);
        }

        /** With one decimal, or as many more as it takes for 79.98% not to read as a target of 80% met. */
        public String percent(double targetPercent) {
            BigDecimal exact = exactPercent();
            BigDecimal shown = exact.setScale(1, RoundingMode.HALF_UP);
            while (stateAt(shown, targetPercent) != stateAt(exact, targetPercent)) {
                shown = exact.setScale(shown.scale() + 1, RoundingMode.HALF_UP);
            }
            return shown.toPlainString() + "%";
        }

        /** {@code of 157.8 MiB RSS}. */
        public String ofBasis() {
            return "of " + Unit.BYTES.format(basisBytes) + " " + basis;
        }

        @Override
        public String describe(double targetPercent) {
            State state = state(targetPercent);
            String target = state == State.EXCEEDS_RESIDENT ? "" : " of " + targetText(targetPercent);
            return percent(targetPercent) + " " + ofBasis() + ", " + state.label() + target;
        }

        private BigDecimal exactPercent() {
            return BigDecimal.valueOf(attributed.bytes())
                    .movePointRight(2)
                    .divide(BigDecimal.valueOf(basisBytes), 20, RoundingMode.HALF_UP);
        }

        private static State stateAt(BigDecimal percent, double targetPercent) {
            if (percent.compareTo(BigDecimal.valueOf(100)) > 0) {
                return State.EXCEEDS_RESIDENT;
            }
            return percent.compareTo(BigDecimal.valueOf(targetPercent)) >= 0 ? State.MEETS_TARGET : State.BELOW_TARGET;
        }
    }

    /** A slice of the gauge. */
    record Part(Role role, String label, long bytes) {}

    enum Role {
        ATTRIBUTED,
        /** Not attributed, though we know what it is: mapped code and files. */
        EXPLAINED,
        UNEXPLAINED
    }
}
