package dev.memtally.report;

import static dev.memtally.model.Unit.BYTES;

import dev.memtally.analysis.Gauge;
import dev.memtally.analysis.Usage;
import dev.memtally.analysis.Views;
import dev.memtally.analysis.Wording;
import dev.memtally.analysis.findings.Finding;
import dev.memtally.model.Capture;
import dev.memtally.model.Diagnostic;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.Unit;
import dev.memtally.model.View;
import dev.memtally.report.TreeExcerpt.Bounds;
import java.util.List;
import java.util.Set;

/** A capture on a page or two: findings, gauge, processes and the largest nodes of each view. */
public final class TextReport {
    private static final int MAX_PROCESSES = 15;
    private static final int MAX_RUNS = 15;
    private static final int GAUGE_CELLS = 50;
    private static final Bounds MAIN_TREE = new Bounds(5, 0.01, 24);
    private static final Bounds OTHER_TREES = new Bounds(2, 0.01, 16);

    /** They say again what another view does. */
    private static final Set<View> LEFT_OUT = Set.of(View.GLOBAL, View.CATEGORIES);

    private final Overview overview;
    private final TextPage page = new TextPage();

    private TextReport(Overview overview) {
        this.overview = overview;
    }

    public static Content of(Capture capture) {
        return of(List.of(Overview.of(capture)));
    }

    public static Content of(List<Overview> overviews) {
        return out -> {
            for (int index = 0; index < overviews.size(); index++) {
                out.write(index == 0 ? "" : "\n" + "─".repeat(TextPage.WIDTH) + "\n\n");
                new TextReport(overviews.get(index)).compose().writeTo(out);
            }
        };
    }

    private TextPage compose() {
        page.line(overview.capture().name()).paragraph(Overview.describe(overview.capture()));
        addFindings();
        overview.subject().ifPresentOrElse(this::addFigures, this::addWhyEmpty);
        return page;
    }

    private void addFindings() {
        if (overview.findings().isEmpty()) {
            return;
        }
        page.section("Findings", "");
        int labelWidth = overview.findings().stream()
                .mapToInt(each -> each.severity().label().length() + 2)
                .max()
                .orElseThrow();
        for (Finding finding : overview.findings()) {
            String label = finding.severity().label();
            page.paragraph(label + " ".repeat(labelWidth - label.length()), finding.headline())
                    .paragraph(" ".repeat(labelWidth), finding.sentence())
                    .paragraph(" ".repeat(labelWidth) + "Next: ", finding.nextStep())
                    .blankLine();
        }
    }

    private void addWhyEmpty() {
        page.section("No memory figures", "");
        overview.capture().diagnostics().stream().map(Diagnostic::message).forEach(page::paragraph);
    }

    private void addFigures(Subject subject) {
        for (Gauge gauge : Overview.gauges(subject)) {
            if (gauge instanceof Gauge.Reading reading) {
                addGauge(subject, reading);
            } else {
                page.section("Attribution", "")
                        .paragraph(Wording.capitalised(gauge.describe(overview.targetPercent())));
            }
        }
        if (!overview.runs().isEmpty()) {
            page.section("GPU runs", "").table(Tables.runs(Tables.first(MAX_RUNS, overview.runs())));
            Tables.leftOut(MAX_RUNS, overview.runs().size()).ifPresent(page::line);
        }
        if (!overview.capture().views().equals(Set.of(View.GPU))) {
            addProcesses(subject);
        }
        addTrees(subject);
    }

    private void addGauge(Subject subject, Gauge.Reading reading) {
        var bar = new StringBuilder();
        long bytes = 0;
        for (Gauge.Part part : Tables.partsOf(reading)) {
            bytes += part.bytes();
            long cells = Math.round(Math.min(1, (double) bytes / reading.basisBytes()) * GAUGE_CELLS);
            bar.append(shadeOf(part).repeat(Math.max(0, (int) cells - bar.length())));
        }
        page.section("Attribution", subject.capture().process(reading.pid()).titleWithPid() + ", " + subject.when())
                .line(reading.describe(overview.targetPercent()))
                .line(bar.toString())
                .table(Table.of(Tables.partsOf(reading))
                        .text("", TextReport::shadeOf)
                        .figure("", part -> BYTES.format(part.bytes()))
                        .figure("", part -> Unit.percent((double) part.bytes() / reading.basisBytes()))
                        .text("", Gauge.Part::label)
                        .build());
    }

    private static String shadeOf(Gauge.Part part) {
        return switch (part.role()) {
            case ATTRIBUTED -> "█";
            case EXPLAINED -> "▒";
            case UNEXPLAINED -> "░";
        };
    }

    private void addProcesses(Subject subject) {
        List<Usage> usages = Usage.ofProcesses(subject.snapshot());
        if (!usages.isEmpty()) {
            page.section(
                            "Processes",
                            Overview.totalOf(subject).map(total -> total + ", ").orElse("") + subject.when())
                    .table(Tables.processes(subject, Tables.first(MAX_PROCESSES, usages), overview.targetPercent()));
            Tables.leftOut(MAX_PROCESSES, usages.size()).ifPresent(page::line);
        }
    }

    private void addTrees(Subject subject) {
        Snapshot snapshot = subject.snapshot();
        List<View> views = Overview.views(snapshot, subject.pid());
        for (View view : views) {
            List<Long> holders = Views.partsOf(snapshot, subject.pid(), view);
            boolean repeatsProcessList = view == View.OS && holders.size() > 1;
            if (LEFT_OUT.contains(view) || repeatsProcessList) {
                continue;
            }
            Tree tree =
                    Views.tree(subject.capture(), snapshot, subject.pid(), view).orElseThrow();
            String whose = subject.holderOf(view);
            Bounds bounds = view == views.get(0) ? MAIN_TREE : OTHER_TREES;
            page.section(view.label(), tree.size() == 1 ? whose : "")
                    .table(TreeText.table(tree, view, TreeText.usualMetrics(tree, view), whose, bounds));
        }
    }
}
