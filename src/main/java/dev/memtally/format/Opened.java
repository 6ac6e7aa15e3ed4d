package dev.memtally.format;

import dev.memtally.model.Capture;
import java.util.List;

/** What came of opening some inputs. At least one of the lists is not empty. */
public record Opened(List<Capture> captures, List<InputException> failures) {
    private static final int MAX_NAMED = 10;

    /** For a caller that needs every input. */
    public List<Capture> all() throws InputException {
        if (!failures.isEmpty()) {
            throw failures.get(0);
        }
        return captures;
    }

    /** For a caller that needs the inputs to be one capture. */
    public Capture only() throws InputException {
        if (all().size() > 1) {
            List<String> names = captures.stream()
                    .limit(MAX_NAMED)
                    .map(capture -> capture.name() + " (" + capture.kind() + ")")
                    .toList();
            String more = captures.size() > MAX_NAMED ? " and " + (captures.size() - MAX_NAMED) + " more" : "";
            throw new InputException(
                    String.join(", ", names) + more, "these are unrelated captures; give one at a time");
        }
        return captures.get(0);
    }
}
