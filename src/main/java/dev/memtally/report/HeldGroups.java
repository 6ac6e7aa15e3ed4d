package dev.memtally.report;

import dev.memtally.analysis.gpu.HeldObjects;
import dev.memtally.analysis.gpu.HeldObjects.By;
import dev.memtally.analysis.gpu.HeldObjects.Group;
import dev.memtally.model.NodePath;
import dev.memtally.model.Unit;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import tools.jackson.core.JsonGenerator;

/** GPU objects that are still held, grouped by type, size and the call that made them. */
public final class HeldGroups {
    private static final int MAX_GROUPS = 15;

    private final HeldObjects held;
    private final List<Group> groups;

    public HeldGroups(HeldObjects held) {
        this.held = held;
        groups = held.groupedBy(EnumSet.allOf(By.class));
    }

    /** What to say under the table; empty if it has every group. */
    public Optional<String> leftOut() {
        return Tables.leftOut(MAX_GROUPS, groups.size());
    }

    /** Of the largest groups. */
    public Table table() {
        return Table.of(Tables.first(MAX_GROUPS, groups))
                .figure("Held", group -> Unit.BYTES.format(group.bytes()))
                .figure("Objects", group -> Unit.COUNT.format(group.objects().size()))
                .figure(
                        "Each",
                        group -> Unit.BYTES.format(group.key().sizeBytes().orElseThrow()))
                .figure(
                        "First at line",
                        group -> Long.toString(group.objects().get(0).lineNumber()))
                .text("Type", HeldGroups::typeOf)
                .text("During", group -> group.key().call().orElseThrow())
                .build();
    }

    void addTo(TextPage page) {
        if (!groups.isEmpty()) {
            page.blankLine().table(table());
            leftOut().ifPresent(page::line);
        }
    }

    void write(JsonGenerator json) {
        json.writeNumberProperty("pid", held.run().pid());
        json.writeNumberProperty("bytes", held.bytes());
        JsonOutput.writeObjects(json, "groups", groups, group -> {
            json.writeStringProperty("type", typeOf(group));
            json.writeNumberProperty("size", group.key().sizeBytes().orElseThrow());
            json.writeStringProperty("call", group.key().call().orElseThrow());
            json.writeNumberProperty("count", group.objects().size());
            json.writeNumberProperty("bytes", group.bytes());
            json.writeNumberProperty("first_line", group.objects().get(0).lineNumber());
        });
    }

    private static String typeOf(Group group) {
        return group.key().bucket().map(NodePath::toString).orElseThrow();
    }
}
