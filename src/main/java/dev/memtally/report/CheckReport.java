package dev.memtally.report;

import dev.memtally.analysis.check.Outcome;
import dev.memtally.model.Capture;
import dev.memtally.model.Unit;
import java.util.List;

/** How each check came out, and whether all passed. */
public record CheckReport(Capture capture, List<Outcome> outcomes) {
    public boolean passed() {
        return Outcome.allPassed(outcomes);
    }

    /** A check keeps to one line, for CI logs and {@code grep}. */
    public Content text() {
        var page = new TextPage();
        outcomes.forEach(outcome -> page.line(lineOf(outcome)));
        long passes = outcomes.stream()
                .filter(outcome -> outcome.status() == Outcome.Status.PASSED)
                .count();
        return page.blankLine()
                .line(capture.name() + ": " + passes + " of " + Unit.countOf(outcomes.size(), "check") + " passed.");
    }

    public Content json() {
        return JsonOutput.object(json -> {
            json.writeStringProperty("name", capture.name());
            json.writeBooleanProperty("passed", passed());
            JsonOutput.writeObjects(json, "checks", outcomes, outcome -> {
                json.writeStringProperty("subject", outcome.subject());
                json.writeStringProperty("status", outcome.status().id());
                json.writeStringProperty("reason", outcome.reason());
            });
        });
    }

    private static String lineOf(Outcome outcome) {
        return switch (outcome.status()) {
            case PASSED -> "PASS  " + outcome.subject() + ": " + outcome.reason();
            case FAILED -> "FAIL  " + outcome.subject() + ": " + outcome.reason();
            case NOT_JUDGED -> "FAIL  " + outcome.sentence();
        };
    }
}
