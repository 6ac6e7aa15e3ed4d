package dev.memtally.report;

import static dev.memtally.model.Unit.BYTES;
import static dev.memtally.report.JsonOutput.writeObjects;

import dev.memtally.analysis.diff.Change;
import dev.memtally.analysis.diff.Diff;
import dev.memtally.analysis.diff.Presence;
import dev.memtally.analysis.diff.ProcessPair;
import dev.memtally.analysis.diff.Side;
import dev.memtally.analysis.diff.ViewDiff;
import dev.memtally.analysis.gpu.HeldObjects;
import dev.memtally.model.Unit;
import java.util.List;
import java.util.Optional;
import tools.jackson.core.JsonGenerator;

/**
 * Two moments compared, of one capture or of two.
 *
 * @param survivors the GPU objects that came between the two, and are still held at {@code heldAt}
 */
public record DiffReport(
        Subject before, Subject after, Subject heldAt, Diff diff, List<ViewDiff> views, List<HeldObjects> survivors) {
    private static final int MAX_TEXT_VIEWS = 8;
    private static final int MAX_TEXT_CHANGES = 10;

    public static DiffReport of(Subject before, Subject after) {
        return of(before, after, after);
    }

    public static DiffReport of(Subject before, Subject after, Subject heldAt) {
        Diff diff = Diff.of(new Side(before.capture(), before.snapshot()), new Side(after.capture(), after.snapshot()));
        List<HeldObjects> survivors = after.capture()
                .gpuLog()
                .filter(log -> before.capture().equals(after.capture()))
                .map(log -> HeldObjects.between(log, logPosition(before), logPosition(after), logPosition(heldAt)))
                .orElse(List.of());
        return new DiffReport(before, after, heldAt, diff, diff.ranked(), survivors);
    }

    public Content text() {
        TextPage page = new TextPage().line("Old: " + describe(before)).line("New: " + describe(after));
        if (!diff.notes().isEmpty()) {
            page.section("Not fully comparable", "");
            diff.notes().forEach(page::paragraph);
        }
        if (changed().isEmpty() && !views.isEmpty()) {
            page.section("No changes", "");
        } else if (views.isEmpty()) {
            page.section("Nothing to compare", "the two sides have no view in common");
        }
        for (ViewDiff view : Tables.first(MAX_TEXT_VIEWS, changed())) {
            page.heading(view.sentence());
            List<Change> listed = Tables.first(MAX_TEXT_CHANGES, view.changes());
            page.table(changes(view, listed));
            rest(view, listed).ifPresent(page::line);
        }
        Tables.leftOut(MAX_TEXT_VIEWS, changed().size())
                .ifPresent(more -> page.heading(more + " views or processes; --format json has them all"));
        survivors.forEach(held -> new HeldGroups(held).addTo(page.heading(describe(held))));
        return page;
    }

    public Content json() {
        return JsonOutput.object(json -> {
            writeSide(json, "old", before);
            writeSide(json, "new", after);
            JsonOutput.writeStrings(json, "notes", diff.notes());
            writeObjects(json, "processes", diff.processes(), pair -> writePair(json, pair));
            writeObjects(json, "views", views, view -> writeView(json, view));
            writeObjects(json, "gpu_objects", survivors, held -> new HeldGroups(held).write(json));
        });
    }

    public List<ViewDiff> changed() {
        return views.stream().filter(view -> !view.isEmpty()).toList();
    }

    public static String describe(Subject side) {
        return side.capture().name() + ", " + side.when();
    }

    public String describe(HeldObjects held) {
        return held.run().process().titleWithPid() + ": "
                + Unit.countOf(held.objects().size(), "GPU object") + " (" + BYTES.format(held.bytes())
                + ") allocated in between and still held (" + heldAt.when() + ")";
    }

    public static Table changes(ViewDiff view, List<Change> changes) {
        boolean namesProcesses = view.scope().equals(ProcessPair.ALL);
        return Table.of(changes)
                .figure("Change", change -> BYTES.formatChange(change.bytes()))
                .figure("Old", change -> figure(change, change.before(), Presence.NEW))
                .figure("New", change -> figure(change, change.after(), Presence.GONE))
                .text(
                        "Process",
                        change -> namesProcesses && !change.process().equals(ProcessPair.ALL)
                                ? change.process().title()
                                : "")
                .text("Node", Change::label)
                .build();
    }

    /** What the listed changes leave of the view's; empty if nothing. */
    public static Optional<String> rest(ViewDiff view, List<Change> listed) {
        long rest = view.change() - listed.stream().mapToLong(Change::bytes).sum();
        return rest == 0 ? Optional.empty() : Optional.of("All other changes together: " + BYTES.formatChange(rest));
    }

    /** The figures of a node whose children are listed too would not match its line's change. */
    private static String figure(Change change, long bytes, Presence whenMissing) {
        if (change.presence() == whenMissing) {
            return whenMissing.mark();
        }
        return change.isRest() ? "" : BYTES.format(bytes);
    }

    private static int logPosition(Subject moment) {
        return moment.snapshot().logPosition().orElse(0);
    }

    private static void writeSide(JsonGenerator json, String name, Subject side) {
        json.writeObjectPropertyStart(name);
        json.writeStringProperty("name", side.capture().name());
        JsonOutput.writeMoment(json, side);
        json.writeEndObject();
    }

    private static void writePair(JsonGenerator json, ProcessPair pair) {
        json.writeStringProperty("process", pair.latest().title());
        pair.before().ifPresent(process -> json.writeNumberProperty("old_pid", process.pid()));
        pair.after().ifPresent(process -> json.writeNumberProperty("new_pid", process.pid()));
    }

    private static void writeView(JsonGenerator json, ViewDiff view) {
        json.writeStringProperty("view", view.view().id());
        json.writeStringProperty("metric", view.metric().id());
        JsonOutput.writePid(json, view.scope().latest().pid());
        writeFigures(json, view.before(), view.after(), view.change());
        json.writeNumberProperty("remainder", view.remainder());
        writeObjects(json, "changes", view.changes(), change -> {
            JsonOutput.writeNode(json, change.node());
            json.writeStringProperty("process", change.process().latest().title());
            json.writeStringProperty("label", change.label());
            JsonOutput.writeId(json, "presence", change.presence());
            writeFigures(json, change.before(), change.after(), change.bytes());
        });
    }

    private static void writeFigures(JsonGenerator json, long old, long next, long change) {
        JsonOutput.writeFigure(json, "old", old);
        JsonOutput.writeFigure(json, "new", next);
        json.writeNumberProperty("change", change);
    }
}
