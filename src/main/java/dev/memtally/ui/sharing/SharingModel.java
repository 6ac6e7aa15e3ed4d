package dev.memtally.ui.sharing;

import dev.memtally.analysis.NodeNames;
import dev.memtally.analysis.sharing.SharedMemory;
import dev.memtally.analysis.sharing.SharerSet;
import dev.memtally.model.NodeRef;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Sharing.Block;
import dev.memtally.model.Sharing.Holder;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Unit;
import dev.memtally.ui.results.ResultRow;
import dev.memtally.ui.results.Tone;
import dev.memtally.ui.results.Value;
import dev.memtally.ui.state.CaptureState;
import dev.memtally.ui.state.Latest;
import dev.memtally.ui.state.Page;
import dev.memtally.ui.state.Shown;
import dev.memtally.ui.theme.Swatch;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The selected process's shared memory as rows: sets of processes, their charges and blocks, and the blocks' holders. */
final class SharingModel {
    /** Without rows, the summary says why. */
    record Sets(String summary, List<ResultRow<NodeRef>> rows) {}

    private record Grouped(Snapshot snapshot, SharedMemory memory) {}

    private final ObjectProperty<Sets> sets = new SimpleObjectProperty<>(new Sets("", List.of()));

    /** Grouping a whole device's blocks is slow, and is the same whichever process is selected. */
    private volatile @Nullable Grouped latest;

    SharingModel(CaptureState state) {
        var work = new Latest();
        Runnable load = () -> {
            if (state.selection().get().page() == Page.SHARING) {
                Shown shown = state.shown().get();
                work.submit(() -> setsOf(shown), sets::set);
            }
        };
        state.isOn(Page.SHARING).subscribe(isOn -> load.run());
        state.shown().subscribe((old, shown) -> load.run());
    }

    ObservableValue<Sets> sets() {
        return sets;
    }

    private SharedMemory sharedMemoryOf(Shown shown) {
        Grouped known = latest;
        if (known == null || !known.snapshot.equals(shown.snapshot())) {
            known = new Grouped(shown.snapshot(), SharedMemory.of(shown.capture(), shown.snapshot()));
            latest = known;
        }
        return known.memory;
    }

    private Sets setsOf(Shown shown) {
        SharedMemory shared = sharedMemoryOf(shown).heldBy(shown.pid());
        String scope = shown.pid() == ProcessInfo.ALL || shared.sets().isEmpty()
                ? ""
                : shown.capture().process(shown.pid()).titleWithPid() + ": ";
        long whole = shared.bytes();
        return new Sets(
                scope + shared.sentence(),
                ResultRow.each(
                        shared.sets(),
                        set -> rowOf(shown, set, whole, shared.sets().get(0))));
    }

    private static ResultRow<NodeRef> rowOf(Shown shown, SharerSet set, long whole, SharerSet largest) {
        var pids = set.charges().stream().map(charge -> charge.process().pid()).collect(Collectors.toSet());
        return ResultRow.<NodeRef>of(
                        pids,
                        Value.text(set.title(), Tone.PLAIN).explainedBy(set.sentence()),
                        Value.bytes(set.bytes()),
                        Value.BLANK,
                        Value.bar(Swatch.AMOUNT, set.bytes(), whole))
                .withChildren(set.bytes() == largest.bytes(), () -> partsOf(shown, set));
    }

    private static List<ResultRow<NodeRef>> partsOf(Shown shown, SharerSet set) {
        var rows = new ArrayList<ResultRow<NodeRef>>();
        rows.add(ResultRow.<NodeRef>of(
                        "blocks", Value.text(Unit.countOf(set.blocks().size(), "block"), Tone.PLAIN))
                .withChildren(false, () -> ResultRow.each(set.blocks(), block -> rowOf(shown, block, set.bytes()))));
        set.charges().forEach(charge -> rows.add(chargeRow(charge.process().titleWithPid(), charge.bytes())));
        if (set.unchargedBytes() > 0) {
            rows.add(chargeRow("none of them", set.unchargedBytes()));
        }
        return rows;
    }

    private static ResultRow<NodeRef> chargeRow(String who, long bytes) {
        return ResultRow.of(who, Value.text("Charged to " + who, Tone.MUTED), Value.BLANK, Value.bytes(bytes));
    }

    private static ResultRow<NodeRef> rowOf(Shown shown, Block block, long whole) {
        return ResultRow.<NodeRef>of(
                        List.of(block.name(), block.holders().get(0).node()),
                        Value.text(block.name(), Tone.PLAIN),
                        Value.bytes(block.sizeBytes()),
                        Value.BLANK,
                        Value.bar(Swatch.AMOUNT, block.sizeBytes(), whole))
                .withChildren(false, () -> ResultRow.each(block.holders(), holder -> rowOf(shown, holder)));
    }

    private static ResultRow<NodeRef> rowOf(Shown shown, Holder holder) {
        String name = shown.capture().process(holder.node().pid()).titleWithPid() + ": "
                + NodeNames.of(shown.snapshot(), holder.node());
        return ResultRow.<NodeRef>of(
                        holder.node(), Value.text(name, Tone.LINK), Value.BLANK, Value.bytes(holder.chargedBytes()))
                .leadingTo(holder.node());
    }
}
