package dev.memtally.format.android;

import dev.memtally.format.Format;
import dev.memtally.format.Head;
import dev.memtally.format.Input;
import dev.memtally.format.android.reading.Report;
import dev.memtally.format.android.text.ReportLines;
import dev.memtally.format.android.text.Words;
import dev.memtally.format.angle.AngleLogReader;
import dev.memtally.format.join.Overlay;
import dev.memtally.model.Capture;
import dev.memtally.model.Moment;
import dev.memtally.model.Snapshot;
import java.io.IOException;
import java.time.LocalDateTime;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The text of an Android bug report: its memory sections, and the ANGLE reports in its system log. The sections are
 * taken up to a minute or more apart, and become one snapshot.
 */
public final class BugReportFormat implements Format {
    private static final String MARK = "== dumpstate: ";
    private static final int MAX_LINES_ABOVE = 50;

    @Override
    public boolean recognises(Head head) {
        return markIn(head).isPresent();
    }

    @Override
    public Capture.Builder read(Input input) throws IOException {
        Optional<LocalDateTime> time = markIn(input.head()).flatMap(BugReportFormat::timeIn);
        var log = new AngleLogReader(input.source());
        time.ifPresent(taken -> log.datesNear(taken.toLocalDate()));
        var lines = new ReportLines(input);
        var report = new Report("Android bug report", input, lines::place);
        new BugReportSections(lines, report, log).readAll();
        log.finish();

        Capture logged = log.capture().build();
        List<Snapshot> memory = report.snapshots();
        if (memory.isEmpty() && !log.hasReports()) {
            throw input.error("the bug report has neither memory sections nor ANGLE reports; it may be cut off");
        }
        Snapshot.Builder merged =
                Stream.concat(memory.stream(), logged.snapshots().stream())
                        .reduce(Overlay::of)
                        .orElseThrow()
                        .toBuilder();
        // With a log, the snapshot is the last step of the log's timeline, and keeps that step's time.
        if (!log.hasReports()) {
            time.map(Moment::of).ifPresent(merged::at);
        } else if (!logged.snapshots().isEmpty()) {
            merged.at(logged.snapshots().get(0).moment());
        }
        Capture.Builder capture = report.toCapture(List.of(merged.build()));
        return log.hasReports() ? capture.include(logged) : capture;
    }

    @Override
    public boolean joinsOtherKinds() {
        return true;
    }

    private static Optional<String> markIn(Head head) {
        return head.lines().stream()
                .limit(MAX_LINES_ABOVE)
                .filter(line -> Words.starts(line, MARK))
                .findFirst();
    }

    // == dumpstate: 2020-01-08 15:30:07
    private static Optional<LocalDateTime> timeIn(String mark) {
        var words = new Words(mark);
        words.skip(MARK);
        try {
            return Optional.of(LocalDateTime.parse(words.next() + "T" + words.next()))
                    .filter(time -> time.getYear() >= 1970 && time.getYear() < 2200);
        } catch (DateTimeParseException notADate) {
            return Optional.empty();
        }
    }
}
