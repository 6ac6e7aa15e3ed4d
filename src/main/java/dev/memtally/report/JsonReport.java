package dev.memtally.report;

import static dev.memtally.report.JsonOutput.writeObjects;

import dev.memtally.analysis.Attribution;
import dev.memtally.analysis.Gauge;
import dev.memtally.analysis.Usage;
import dev.memtally.analysis.Views;
import dev.memtally.analysis.findings.Finding;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.NodeRef;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import java.util.List;
import java.util.stream.IntStream;
import tools.jackson.core.JsonGenerator;

/** The report for scripts. Sizes are exact bytes. */
public final class JsonReport {
    private static final int TOP_NODES_A_VIEW = 10;

    private final JsonGenerator json;
    private final Overview overview;
    private final Capture capture;

    private JsonReport(JsonGenerator json, Overview overview) {
        this.json = json;
        this.overview = overview;
        this.capture = overview.capture();
    }

    /** An object; for several captures, one that lists such objects under {@code captures}. */
    public static Content of(List<Overview> overviews) {
        return JsonOutput.object(json -> {
            if (overviews.size() == 1) {
                new JsonReport(json, overviews.get(0)).write();
            } else {
                writeObjects(json, "captures", overviews, overview -> new JsonReport(json, overview).write());
            }
        });
    }

    private void write() {
        json.writeStringProperty("name", capture.name());
        json.writeStringProperty("kind", capture.kind());
        json.writeNumberProperty("snapshots", capture.snapshots().size());
        writeObjects(json, "findings", overview.findings(), this::writeFinding);
        overview.subject().ifPresent(this::writeFigures);
        writeObjects(json, "runs", overview.runs(), run -> LeakReport.writeRun(json, run));
        writeObjects(json, "diagnostics", capture.diagnostics(), diagnostic -> {
            JsonOutput.writeId(json, "severity", diagnostic.severity());
            json.writeStringProperty("message", diagnostic.message());
        });
    }

    private void writeFinding(Finding finding) {
        json.writeStringProperty("severity", finding.severity().id());
        json.writeStringProperty("kind", finding.kind().id());
        json.writeStringProperty("headline", finding.headline());
        json.writeStringProperty("sentence", finding.sentence());
        json.writeStringProperty("next_step", finding.nextStep());
        finding.node().ifPresent(node -> JsonOutput.writeNode(json, node));
    }

    private void writeFigures(Subject subject) {
        Snapshot snapshot = subject.snapshot();
        JsonOutput.writeMoment(json, subject);
        writeGauge(Attribution.of(capture, snapshot, ProcessInfo.ALL));
        writeObjects(json, "processes", Usage.ofProcesses(snapshot), usage -> writeProcess(snapshot, usage));
        json.writeArrayPropertyStart("top_nodes");
        for (View view : Overview.views(snapshot, ProcessInfo.ALL)) {
            if (view != View.OS) {
                writeTopNodes(
                        view,
                        Views.tree(capture, snapshot, ProcessInfo.ALL, view).orElseThrow());
            }
        }
        json.writeEndArray();
    }

    private void writeProcess(Snapshot snapshot, Usage usage) {
        ProcessInfo process = capture.process(usage.pid());
        json.writeNumberProperty("pid", process.pid());
        json.writeStringProperty("name", process.name());
        JsonOutput.writeStrings(json, "labels", process.labels());
        json.writeStringProperty("view", usage.measure().view().id());
        json.writeStringProperty("metric", usage.measure().metric().id());
        json.writeNumberProperty("bytes", usage.bytes());
        usage.split().forEach(share -> json.writeNumberProperty(share.metric().id(), share.bytes()));
        Overview.ownGauge(capture, snapshot, usage.pid()).ifPresent(this::writeGauge);
    }

    private void writeGauge(Gauge gauge) {
        json.writeObjectPropertyStart("attribution");
        JsonOutput.writeId(json, "state", gauge.state(overview.targetPercent()));
        json.writeNumberProperty("target_percent", overview.targetPercent());
        json.writeStringProperty("sentence", gauge.describe(overview.targetPercent()));
        if (gauge instanceof Gauge.Reading reading) {
            json.writeNumberProperty("percent", reading.fraction() * 100);
            json.writeNumberProperty("attributed", reading.attributed().bytes());
            json.writeNumberProperty("resident", reading.basisBytes());
            json.writeStringProperty("basis", reading.basis());
            writeObjects(json, "gap", reading.gap(), part -> {
                json.writeStringProperty("name", part.label());
                json.writeNumberProperty("bytes", part.bytes());
            });
        }
        json.writeEndObject();
    }

    private void writeTopNodes(View view, Tree tree) {
        Metric metric = view.mainMetric(tree);
        IntStream.of(tree.childrenBy(Tree.ROOT, metric))
                .filter(node -> tree.value(node, metric) != Tree.ABSENT)
                .limit(TOP_NODES_A_VIEW)
                .forEach(node -> {
                    json.writeStartObject();
                    JsonOutput.writeNode(json, new NodeRef(ProcessInfo.ALL, view, tree.path(node)));
                    json.writeStringProperty("metric", metric.id());
                    json.writeNumberProperty("value", tree.value(node, metric));
                    json.writeEndObject();
                });
    }
}
