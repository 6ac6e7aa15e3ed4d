package dev.memtally.report;

import static dev.memtally.report.JsonOutput.writeObjects;

import dev.memtally.analysis.search.Search;
import dev.memtally.analysis.search.ViewMatches;
import dev.memtally.model.Tree;
import dev.memtally.model.Unit;

/** The matches of a search, view by view. */
public record SearchReport(Subject subject, Search search) {
    public Content text() {
        TextPage page = new TextPage().line(subject.capture().name() + " · " + subject.when());
        if (search.isEmpty()) {
            page.blankLine().line("Nothing matches.");
        }
        if (!search.processes().isEmpty()) {
            page.heading("Processes");
            search.processes().forEach(process -> page.line(process.titleWithPid()));
        }
        for (ViewMatches view : search.views()) {
            page.heading(view.sentence())
                    .table(Table.of(view.largest())
                            .figure(view.view().labelOf(view.metric()), match -> Unit.BYTES.format(match.bytes()))
                            .text("Process", match -> view.holderOf(match, subject.capture()))
                            .text("Node", match -> match.name())
                            .build());
            Tables.leftOut(view.largest().size(), view.count()).ifPresent(page::line);
        }
        return page;
    }

    public Content json() {
        return JsonOutput.object(json -> {
            JsonOutput.writeMoment(json, subject);
            writeObjects(json, "processes", search.processes(), process -> {
                json.writeNumberProperty("pid", process.pid());
                json.writeStringProperty("process", process.title());
            });
            writeObjects(json, "views", search.views(), view -> {
                json.writeStringProperty("view", view.view().id());
                json.writeStringProperty("metric", view.metric().id());
                json.writeNumberProperty("count", view.count());
                JsonOutput.writeFigure(json, "bytes", view.totalBytes().orElse(Tree.ABSENT));
                writeObjects(json, "matches", view.largest(), match -> {
                    JsonOutput.writeNode(json, match.node());
                    json.writeStringProperty("metric", match.metric().id());
                    JsonOutput.writeFigure(json, "bytes", match.bytes());
                });
            });
        });
    }
}
