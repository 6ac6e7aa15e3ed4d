package dev.memtally.report.html;

import dev.memtally.analysis.Attribution;
import dev.memtally.analysis.Gauge;
import dev.memtally.analysis.diff.Change;
import dev.memtally.analysis.diff.ViewDiff;
import dev.memtally.model.View;
import dev.memtally.report.DiffReport;
import dev.memtally.report.Subject;
import dev.memtally.report.Tables;
import dev.memtally.report.html.HtmlPage.Section;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the page of a diff shows: both gauges, and for each view the ranked changes and their signed trees. */
record HtmlDiff(
        String title,
        String before,
        String after,
        Optional<HtmlTimeline> timeline,
        List<HtmlGauge> sides,
        List<Section> sections) {
    private static final int MAX_SECTIONS = 20;
    private static final int MAX_ROWS = 30;
    private static final int MAX_TREES_A_VIEW = 4;
    private static final int MAX_NODES = 120;

    static HtmlDiff of(DiffReport report) {
        var sections = new ArrayList<Section>();
        if (!report.diff().notes().isEmpty()) {
            sections.add(Section.ofNotes("Not fully comparable", report.diff().notes()));
        }
        if (report.changed().isEmpty() && !report.views().isEmpty()) {
            sections.add(Section.ofNotes("No changes", List.of()));
        } else if (report.views().isEmpty()) {
            sections.add(Section.ofNotes("Nothing to compare", List.of("The two sides have no view in common.")));
        }
        Tables.first(MAX_SECTIONS, report.changed()).forEach(view -> sections.add(section(report, view)));
        Tables.leftOut(MAX_SECTIONS, report.changed().size())
                .ifPresent(more -> sections.add(Section.ofNotes(more + " views or processes", List.of())));
        Tables.first(MAX_SECTIONS, report.survivors())
                .forEach(held -> sections.add(Section.ofHeld(report.describe(held), held)));
        boolean isOneCapture = report.before().capture().equals(report.after().capture());
        return new HtmlDiff(
                "Changes in " + report.after().capture().name(),
                DiffReport.describe(report.before()),
                DiffReport.describe(report.after()),
                isOneCapture ? HtmlTimeline.of(report.after()) : Optional.empty(),
                Stream.concat(gauge("old", report.before()), gauge("new", report.after()))
                        .toList(),
                sections);
    }

    private static Stream<HtmlGauge> gauge(String side, Subject subject) {
        return Attribution.of(subject.capture(), subject.snapshot(), subject.pid()) instanceof Gauge.Reading reading
                ? Stream.of(HtmlGauge.of(side, reading, Gauge.DEFAULT_TARGET_PERCENT))
                : Stream.empty();
    }

    private static Section section(DiffReport report, ViewDiff view) {
        List<Change> listed = Tables.first(MAX_ROWS, view.changes());
        List<HtmlTree> trees = listed.stream()
                .filter(change -> view.view() != View.OS)
                .map(Change::process)
                .distinct()
                .limit(MAX_TREES_A_VIEW)
                .flatMap(process -> report.diff().tree(process, view.view(), view.metric()).stream())
                .map(signed -> HtmlTree.ofChanges(signed, MAX_NODES))
                .toList();
        return new Section(
                view.sentence(),
                "",
                Optional.of(DiffReport.changes(view, listed)),
                trees,
                DiffReport.rest(view, listed).stream().toList());
    }
}
