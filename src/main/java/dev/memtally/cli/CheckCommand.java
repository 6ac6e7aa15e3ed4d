package dev.memtally.cli;

import dev.memtally.analysis.check.Budget;
import dev.memtally.analysis.check.BudgetException;
import dev.memtally.analysis.check.BudgetFile;
import dev.memtally.analysis.check.Check;
import dev.memtally.analysis.check.Outcome;
import dev.memtally.format.Input;
import dev.memtally.format.InputException;
import dev.memtally.format.Source;
import dev.memtally.model.Capture;
import dev.memtally.model.ProcessInfo;
import dev.memtally.report.CheckReport;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Pass or fail a capture, for CI. What cannot be judged does not pass.",
        footer = {
            "  memtally check dump.json --min-attribution 80",
            "  memtally check logcat.txt --no-leaks --clean-shutdown",
            "  memtally check new.pftrace --budget memory.budget --baseline old.pftrace"
        })
final class CheckCommand extends ReadingCommand {
    @Parameters(arity = "1..*", paramLabel = "INPUT", description = INPUT_HELP)
    List<String> inputs = List.of();

    @Option(
            names = "--min-attribution",
            paramLabel = "PERCENT",
            converter = Values.Percent.class,
            description = "Fail if less of the memory is attributed, or over 100%%.")
    @Nullable
    Double minAttribution;

    @Option(names = "--no-leaks", description = "Fail on leaked GPU objects and on steady growth.")
    boolean noLeaks;

    @Option(names = "--clean-shutdown", description = CLEAN_SHUTDOWN_HELP)
    boolean cleanShutdown;

    @Option(names = "--budget", paramLabel = "FILE", description = "Fail if a limit in this file is exceeded.")
    @Nullable
    String budget;

    @Option(
            names = "--baseline",
            paramLabel = "OLD",
            description = "The capture that the budget's growth limits start from.")
    @Nullable
    String baseline;

    @Mixin
    Selection selection = new Selection();

    @Mixin
    FormatOption.OfAnswer format = new FormatOption.OfAnswer();

    @Override
    Status run(Console console) throws InputException {
        OutputFormat chosen = format.choose(output);
        if (baseline != null && budget == null) {
            throw new CommandException("--baseline needs a --budget that says how much growth is allowed.");
        }
        if (minAttribution == null && !noLeaks && budget == null) {
            throw new CommandException("Say what to check: --min-attribution PERCENT, --no-leaks or --budget FILE.");
        }
        List<Budget> budgets = budget == null ? List.of() : readBudgets(source(console, budget));
        Optional<Capture> old = baseline == null ? Optional.empty() : Optional.of(openOne(console, List.of(baseline)));
        Capture capture = openOne(console, inputs);
        var report = new CheckReport(capture, judge(capture, budgets, old));
        write(console, chosen == OutputFormat.JSON ? report.json() : report.text());
        return report.passed() ? Status.DONE : Status.CHECK_FAILED;
    }

    private List<Outcome> judge(Capture capture, List<Budget> budgets, Optional<Capture> old) {
        var check = new Check(
                capture,
                selection.pidIn(capture).orElse(ProcessInfo.ALL),
                selection.snapshotIn(capture).map(OptionalInt::of).orElse(OptionalInt.empty()));
        var outcomes = new ArrayList<Outcome>();
        if (minAttribution != null) {
            outcomes.add(check.minAttribution(minAttribution));
        }
        if (noLeaks) {
            outcomes.addAll(check.noLeaks(run -> cleanShutdown));
        }
        outcomes.addAll(check.budgets(budgets, old));
        return outcomes;
    }

    private static List<Budget> readBudgets(Source file) throws InputException {
        try (Input input = Input.open(file)) {
            return BudgetFile.parse(new InputStreamReader(input.stream(), StandardCharsets.UTF_8));
        } catch (BudgetException wrong) {
            throw new InputException(file.name(), wrong.place(), wrong.reason());
        } catch (IOException failure) {
            throw InputException.of(file.name(), failure);
        }
    }
}
