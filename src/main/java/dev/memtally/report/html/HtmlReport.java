package dev.memtally.report.html;

import dev.memtally.analysis.Gauge;
import dev.memtally.analysis.Usage;
import dev.memtally.analysis.Views;
import dev.memtally.analysis.findings.Finding;
import dev.memtally.analysis.gpu.HeldObjects;
import dev.memtally.analysis.gpu.Verdict;
import dev.memtally.model.Capture;
import dev.memtally.model.Diagnostic;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.View;
import dev.memtally.report.Content;
import dev.memtally.report.DiffReport;
import dev.memtally.report.Overview;
import dev.memtally.report.Subject;
import dev.memtally.report.Tables;
import dev.memtally.report.html.HtmlPage.Section;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A report as one page that needs no network: gauge, findings, charts and foldable trees. */
public final class HtmlReport {
    private static final int MAX_TABLE_ROWS = 50;
    private static final int MAX_PROCESS_SECTIONS = 12;
    private static final int MAX_WHOLE_NODES = 300;
    private static final int MAX_PROCESS_NODES = 80;

    record Page(String title, List<Article> captures) {}

    record Article(
            String name,
            String description,
            Optional<HtmlTimeline> timeline,
            List<Finding> findings,
            List<HtmlGauge> gauges,
            List<String> whyNoGauge,
            Optional<HtmlBars> bars,
            List<Section> sections) {}

    private HtmlReport() {}

    public static Content of(Capture capture) {
        return of(List.of(Overview.of(capture)));
    }

    public static Content of(List<Overview> overviews) {
        List<Article> articles = overviews.stream().map(HtmlReport::article).toList();
        return HtmlPage.render(
                "report", new Page(articles.stream().map(Article::name).collect(Collectors.joining(", ")), articles));
    }

    public static Content of(DiffReport diff) {
        return HtmlPage.render("diff", HtmlDiff.of(diff));
    }

    private static Article article(Overview overview) {
        Capture capture = overview.capture();
        var gauges = new ArrayList<HtmlGauge>();
        var whyNoGauge = new ArrayList<String>();
        for (Gauge gauge : overview.subject().map(Overview::gauges).orElse(List.of())) {
            if (gauge instanceof Gauge.Reading reading) {
                gauges.add(
                        HtmlGauge.of(capture.process(reading.pid()).titleWithPid(), reading, overview.targetPercent()));
            } else if (gauge instanceof Gauge.NotApplicable none) {
                whyNoGauge.add(none.reason());
            }
        }
        List<Usage> usages = overview.subject()
                .map(subject -> Usage.ofProcesses(subject.snapshot()))
                .orElse(List.of());
        var sections = new ArrayList<>(runSections(overview));
        overview.subject()
                .ifPresent(subject -> sections.addAll(figureSections(subject, usages, overview.targetPercent())));
        if (!capture.diagnostics().isEmpty()) {
            sections.add(Section.ofNotes(
                    "About the input",
                    capture.diagnostics().stream().map(Diagnostic::message).toList()));
        }
        return new Article(
                capture.name(),
                Overview.describe(capture),
                overview.subject().flatMap(HtmlTimeline::of),
                overview.findings(),
                gauges,
                whyNoGauge,
                HtmlBars.of(capture, usages),
                sections);
    }

    private static List<Section> runSections(Overview overview) {
        if (overview.runs().isEmpty()) {
            return List.of();
        }
        var sections = new ArrayList<Section>();
        sections.add(Section.ofTable(
                "GPU runs",
                "",
                Tables.runs(Tables.first(MAX_TABLE_ROWS, overview.runs())),
                Tables.leftOut(MAX_TABLE_ROWS, overview.runs().size())));
        overview.runs().stream()
                .filter(judgement -> judgement.verdict() == Verdict.LEAK)
                .limit(MAX_PROCESS_SECTIONS)
                .map(judgement -> HeldObjects.atEnd(overview.capture().gpuLog().orElseThrow(), judgement.run()))
                .forEach(held -> sections.add(
                        Section.ofHeld("Leaked by " + held.run().process().titleWithPid(), held)));
        return sections;
    }

    private static List<Section> figureSections(Subject subject, List<Usage> usages, double targetPercent) {
        var sections = new ArrayList<Section>();
        if (!usages.isEmpty()) {
            sections.add(Section.ofTable(
                    "Processes",
                    Overview.totalOf(subject).map(total -> total + ", ").orElse("") + subject.when(),
                    Tables.processes(subject, Tables.first(MAX_TABLE_ROWS, usages), targetPercent),
                    Tables.leftOut(MAX_TABLE_ROWS, usages.size())));
        }
        treeSection(subject, MAX_WHOLE_NODES).ifPresent(sections::add);
        if (usages.size() > 1) {
            Tables.first(MAX_PROCESS_SECTIONS, usages)
                    .forEach(usage -> treeSection(
                                    new Subject(subject.capture(), subject.step(), usage.pid()), MAX_PROCESS_NODES)
                            .ifPresent(sections::add));
        }
        return sections;
    }

    /** The process table stands for the system's view. Only the whole capture's first tree starts open. */
    private static Optional<Section> treeSection(Subject subject, int maxNodes) {
        var trees = new ArrayList<HtmlTree>();
        for (View view : Overview.views(subject.snapshot(), subject.pid())) {
            boolean isOpen = trees.isEmpty() && subject.pid() == ProcessInfo.ALL;
            Views.tree(subject.capture(), subject.snapshot(), subject.pid(), view)
                    .filter(tree -> view != View.OS && tree.size() > 1)
                    .ifPresent(tree -> trees.add(HtmlTree.of(tree, view, subject.holderOf(view), maxNodes, isOpen)));
        }
        return trees.isEmpty() ? Optional.empty() : Optional.of(Section.ofTrees(subject.title(), "", trees));
    }
}
