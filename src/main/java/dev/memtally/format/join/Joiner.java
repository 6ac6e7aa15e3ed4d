package dev.memtally.format.join;

import dev.memtally.format.Part;
import dev.memtally.format.Skipped;
import dev.memtally.format.Source;
import dev.memtally.model.Capture;
import dev.memtally.model.Diagnostic;
import dev.memtally.model.Diagnostic.Severity;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Unit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Turns files that were read one by one into captures. */
public final class Joiner {
    private static final int MAX_SKIPPED_NAMED = 10;

    private final Memo memo = new Memo();
    private final LogAlignment alignment = new LogAlignment();

    /** One capture for each group of parts that belong together, which names the files left out beside them. */
    public static List<Capture> join(List<Part> parts, List<Skipped> skipped) {
        return Relatives.among(parts).stream()
                .map(group -> new Joiner()
                        .joinAll(group)
                        .diagnostics(leftOut(group, skipped))
                        .build())
                .toList();
    }

    /** One capture of parts that are known to belong together. At most one of them has a GPU log. When the same joiner is given more parts or a longer log, it makes only the snapshots that are new. */
    public Capture.Builder joinAll(List<Part> parts) {
        if (parts.size() == 1) {
            return parts.get(0).capture().toBuilder();
        }
        Capture.Builder joined = Capture.builder(kindOf(parts)).name(nameOf(parts));
        // The recorder knew the processes' names, which the tools may cut short or only infer.
        parts.stream()
                .sorted(Comparator.comparing(part -> part.format().bindsItsFolder()))
                .forEach(part -> joined.include(part.capture()));
        var diagnostics = new ArrayList<>(diagnosticsOf(parts));
        memo.startJoin();
        List<Snapshot> snapshots = Rounds.of(parts, memo, diagnostics);
        for (Part part : parts) {
            if (part.capture().gpuLog().isPresent()) {
                snapshots = alignment.align(snapshots, part.capture().gpuLog().get(), memo, diagnostics);
            }
        }
        return joined.snapshots(snapshots).diagnostics(diagnostics);
    }

    private static String kindOf(List<Part> parts) {
        return parts.stream()
                .sorted(Comparator.comparing(part -> !part.format().bindsItsFolder()))
                .map(part -> part.capture().kind())
                .distinct()
                .collect(Collectors.joining(" + "));
    }

    private static String nameOf(List<Part> parts) {
        Source first = parts.get(0).source();
        boolean isOneFolder =
                parts.stream().allMatch(part -> part.source().folder().equals(first.folder()));
        String folder = Source.of(first.folder(), new byte[0]).fileName();
        boolean isWholeFolder = parts.size() > 2
                || parts.stream().anyMatch(part -> part.format().bindsItsFolder());
        return isOneFolder && isWholeFolder && !folder.replace(".", "").isEmpty()
                ? folder
                : first.fileName() + " + " + (parts.size() - 1) + " more";
    }

    /** Each once, with the file that it is about, unless it is advice. */
    private static List<Diagnostic> diagnosticsOf(List<Part> parts) {
        Map<Diagnostic, List<String>> files = new LinkedHashMap<>();
        for (Part part : parts) {
            for (Diagnostic diagnostic : part.capture().diagnostics()) {
                files.computeIfAbsent(diagnostic, unused -> new ArrayList<>())
                        .add(part.source().fileName());
            }
        }
        var named = new ArrayList<Diagnostic>();
        files.forEach((diagnostic, names) -> {
            String where =
                    names.get(0) + (names.size() > 1 ? " and " + Unit.countOf(names.size() - 1L, "more file") : "");
            named.add(
                    diagnostic.severity() == Severity.ADVICE
                            ? diagnostic
                            : new Diagnostic(diagnostic.severity(), where + ": " + diagnostic.message()));
        });
        return named;
    }

    /** A broken file of the capture's own kind is lost data; a stray README is not. */
    private static List<Diagnostic> leftOut(List<Part> group, List<Skipped> skipped) {
        var notes = new ArrayList<Diagnostic>();
        for (Skipped file : skipped) {
            boolean isLoss = file.source().sizeBytes() == 0
                    || file.format()
                            .filter(format -> group.stream()
                                    .anyMatch(part -> part.format().equals(format)))
                            .isPresent();
            notes.add(new Diagnostic(
                    isLoss ? Severity.DATA_LOSS : Severity.WARNING,
                    "Left out " + file.reason().getMessage()));
        }
        if (notes.size() > MAX_SKIPPED_NAMED) {
            notes.sort(Comparator.comparing(Diagnostic::severity).reversed());
            List<Diagnostic> rest = notes.subList(MAX_SKIPPED_NAMED, notes.size());
            var summary =
                    new Diagnostic(rest.get(0).severity(), "Left out " + Unit.countOf(rest.size(), "more file") + ".");
            rest.clear();
            notes.add(summary);
        }
        return notes;
    }
}
