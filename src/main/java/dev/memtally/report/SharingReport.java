package dev.memtally.report;

import static dev.memtally.model.Unit.BYTES;
import static dev.memtally.report.JsonOutput.writeObjects;

import dev.memtally.analysis.NodeNames;
import dev.memtally.analysis.sharing.SharedMemory;
import dev.memtally.analysis.sharing.SharerSet;
import dev.memtally.analysis.sharing.SizeExplanation;
import dev.memtally.model.NodeRef;
import dev.memtally.model.Sharing;
import java.util.List;

/** Who shares with whom, and why a node is charged less than it holds. */
public record SharingReport(Subject subject) {
    private static final int MAX_SETS = 20;
    private static final int MAX_BLOCKS = 3;

    public Content text() {
        SharedMemory shared = shared();
        TextPage page = page(subject.title()).paragraph(shared.sentence());
        for (SharerSet set : Tables.first(MAX_SETS, shared.sets())) {
            page.blankLine().paragraph(set.sentence());
            for (Sharing.Block block : Tables.first(MAX_BLOCKS, set.blocks())) {
                page.line(TextPage.sizeColumn(BYTES.format(block.sizeBytes())) + block.name());
            }
            Tables.leftOut(MAX_BLOCKS, set.blocks().size())
                    .ifPresent(more -> page.line(TextPage.sizeColumn("") + more));
        }
        Tables.leftOut(MAX_SETS, shared.sets().size())
                .ifPresent(more -> page.blankLine().line(more + " sets; --format json has them all"));
        return page;
    }

    public Content json() {
        SharedMemory shared = shared();
        return JsonOutput.object(json -> {
            JsonOutput.writeMoment(json, subject);
            json.writeNumberProperty("bytes", shared.bytes());
            writeObjects(json, "sets", shared.sets(), set -> {
                json.writeNumberProperty("bytes", set.bytes());
                writeObjects(json, "processes", set.charges(), charge -> {
                    json.writeNumberProperty("pid", charge.process().pid());
                    json.writeStringProperty("process", charge.process().title());
                    json.writeNumberProperty("charged", charge.bytes());
                });
                writeObjects(json, "blocks", set.blocks(), block -> {
                    json.writeStringProperty("name", block.name());
                    json.writeNumberProperty("bytes", block.sizeBytes());
                });
            });
        });
    }

    public Content text(NodeRef node) {
        SizeExplanation explanation = explain(node);
        return page(NodeNames.inProcess(subject.capture(), subject.snapshot(), node))
                .paragraph(explanation.sentence())
                .table(Table.of(explanation.links())
                        .text("", link -> "  " + link.relation().label())
                        .text("", SizeExplanation.Link::text)
                        .build());
    }

    public Content json(NodeRef node) {
        SizeExplanation explanation = explain(node);
        return JsonOutput.object(json -> {
            JsonOutput.writeMoment(json, subject);
            JsonOutput.writeNode(json, node);
            json.writeStringProperty("sentence", explanation.sentence());
            writeObjects(json, "links", explanation.links(), link -> {
                JsonOutput.writeId(json, "relation", link.relation());
                JsonOutput.writeNode(json, link.node());
                json.writeStringProperty("text", link.text());
            });
        });
    }

    private TextPage page(String about) {
        return new TextPage()
                .line(subject.capture().name() + " · " + about + " · " + subject.when())
                .blankLine();
    }

    private SharedMemory shared() {
        return SharedMemory.of(subject.capture(), subject.snapshot()).heldBy(subject.pid());
    }

    private SizeExplanation explain(NodeRef node) {
        return SizeExplanation.of(subject.capture(), subject.snapshot(), node)
                .orElse(new SizeExplanation("No owner or sharer of it is known.", List.of()));
    }
}
