package dev.memtally.format;

import dev.memtally.model.Diagnostic;
import dev.memtally.model.Diagnostic.Severity;
import dev.memtally.model.Unit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Collects what a reader has to say, from any thread. A message that comes again is counted, so a million bad lines
 * make one diagnostic: keep what varies in the place, not in the message.
 */
public final class Diagnostics {
    private static final int MAX_DISTINCT = 200;

    private final Map<String, Tally> tallies = new LinkedHashMap<>();

    public void advise(String message) {
        add(Severity.ADVICE, "", message);
    }

    public void warn(String message) {
        add(Severity.WARNING, "", message);
    }

    /** The place is such as {@code line 3}; that of the first occurrence is kept. */
    public void warn(String place, String message) {
        add(Severity.WARNING, place, message);
    }

    public void lost(String message) {
        add(Severity.DATA_LOSS, "", message);
    }

    public void lost(String place, String message) {
        add(Severity.DATA_LOSS, place, message);
    }

    public synchronized List<Diagnostic> toList() {
        return tallies.entrySet().stream()
                .map(entry -> entry.getValue().describe(entry.getKey()))
                .toList();
    }

    private synchronized void add(Severity severity, String place, String message) {
        boolean fits = tallies.size() < MAX_DISTINCT || tallies.containsKey(message);
        String key =
                fits ? message : severity == Severity.DATA_LOSS ? "More data is lost." : "There are more warnings.";
        tallies.computeIfAbsent(key, unused -> new Tally(severity, place)).count++;
    }

    private static final class Tally {
        final Severity severity;
        final String firstPlace;
        long count;

        Tally(Severity severity, String firstPlace) {
            this.severity = severity;
            this.firstPlace = firstPlace;
        }

        Diagnostic describe(String message) {
            String where = firstPlace;
            if (count > 1 && severity != Severity.ADVICE) {
                where = Unit.countOf(count, "time") + (firstPlace.isEmpty() ? "" : ", first at " + firstPlace);
            }
            return new Diagnostic(severity, where.isEmpty() ? message : message + " (" + where + ")");
        }
    }
}
