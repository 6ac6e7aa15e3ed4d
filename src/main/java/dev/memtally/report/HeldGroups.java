package dev.memtally.report;

import dev.memtally.analysis.gpu.HeldObjects;
import dev.memtally.analysis.gpu.HeldObjects.By;
import dev.memtally.analysis.gpu.HeldObjects.Group;
import dev.memtally.model.NodePath;
import dev.memtally.model.Unit;
import java.util.EnumSet;
import java.util.List;
import tools.jackson.core.JsonGenerator;

/** GPU objects that are still held, grouped by type, size and the call that made them. */
final class HeldGroups {
    private static final int MAX_GROUPS = 15;

    private HeldGroups() {}

    private static List<Group> of(HeldObjects held) {
        return held.groupedBy(EnumSet.allOf(By.class));
    }

    private static Table table(List<Group> groups) {
        return Table.of(groups)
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

    static void addTo(TextPage page, HeldObjects held) {
        List<Group> groups = of(held);
        if (!groups.isEmpty()) {
            page.blankLine().table(table(Tables.first(MAX_GROUPS, groups)));
            Tables.leftOut(MAX_GROUPS, groups.size()).ifPresent(page::line);
        }
    }

    static HtmlPage.Section section(String heading, HeldObjects held) {
        List<Group> groups = of(held);
        return HtmlPage.Section.ofTable(
                heading, "", table(Tables.first(MAX_GROUPS, groups)), Tables.leftOut(MAX_GROUPS, groups.size()));
    }

    static void write(JsonGenerator json, HeldObjects held) {
        json.writeNumberProperty("pid", held.run().pid());
        json.writeNumberProperty("bytes", held.bytes());
        JsonOutput.writeObjects(json, "groups", of(held), group -> {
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
