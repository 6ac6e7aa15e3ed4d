package dev.memtally.cli;

import dev.memtally.analysis.Gauge;
import dev.memtally.format.Opened;
import dev.memtally.report.JsonReport;
import dev.memtally.report.Overview;
import dev.memtally.report.TextReport;
import dev.memtally.report.html.HtmlReport;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Summarise a capture: findings, attribution, processes, largest nodes.",
        footer = {
            "  memtally report trace.json.gz",
            "  memtally report smaps-folder/ --format html -o report.html",
            "  memtally report logcat.txt gpumem.txt --format json"
        })
final class ReportCommand extends ReadingCommand {
    @Parameters(arity = "1..*", paramLabel = "INPUT", description = INPUT_HELP)
    List<String> inputs = List.of();

    @Mixin
    FormatOption.OfPage format = new FormatOption.OfPage();

    @Option(
            names = "--target",
            paramLabel = "PERCENT",
            converter = Values.Percent.class,
            description = "The attribution gauge's target (default: 80).")
    double targetPercent = Gauge.DEFAULT_TARGET_PERCENT;

    @Option(names = "--clean-shutdown", description = CLEAN_SHUTDOWN_HELP)
    boolean cleanShutdown;

    @Override
    Status run(Console console) {
        OutputFormat chosen = format.choose(output);
        Opened opened = open(console, inputs);
        opened.failures().forEach(failure -> console.tellError(failure.getMessage()));
        // A file is written only when all is well, so that a good report is never replaced by a lesser one.
        if (opened.failures().isEmpty() || (!opened.captures().isEmpty() && !writesToFile())) {
            List<Overview> overviews = opened.captures().stream()
                    .map(capture -> Overview.of(capture, targetPercent, cleanShutdown))
                    .toList();
            write(
                    console,
                    switch (chosen) {
                        case JSON -> JsonReport.of(overviews);
                        case HTML -> HtmlReport.of(overviews);
                        default -> TextReport.of(overviews);
                    });
        }
        return opened.failures().isEmpty() ? Status.DONE : Status.ERROR;
    }
}
