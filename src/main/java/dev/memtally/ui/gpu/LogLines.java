package dev.memtally.ui.gpu;

import dev.memtally.model.Unit;
import dev.memtally.model.gpu.GpuLog;
import dev.memtally.model.gpu.GpuLog.LogLine;
import dev.memtally.ui.state.Latest;
import dev.memtally.ui.widgets.Clipboards;
import dev.memtally.ui.widgets.Labels;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.input.KeyCode;
import org.jspecify.annotations.Nullable;

/** One line of the log among those around it, read again from the input. */
final class LogLines extends ListView<LogLine> {
    private static final int RADIUS = 100;

    // 03-14 10:00:00.000  3310  3337 I ANGLE   : INFO: ...
    private static final Pattern ANGLE_HEADER = Pattern.compile("^[\\d-]+ ([\\d:.]+) +(\\d+) +\\d+ [A-Z] ANGLE *: ");

    /** Without lines, the problem says why. */
    private record Excerpt(long lineNumber, List<LogLine> lines, String problem) {}

    private final Latest work = new Latest();
    private int numberWidth = 1;

    LogLines() {
        getStyleClass().addAll("log-lines", "mono");
        setAccessibleText("Log lines");
        getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        setCellFactory(unused -> new LineCell());
        setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.C && key.isShortcutDown()) {
                Clipboards.copy(getSelectionModel().getSelectedItems().stream()
                        .map(LogLine::text)
                        .collect(Collectors.joining("\n")));
                key.consume();
            }
        });
        heightProperty().subscribe((old, height) -> Platform.runLater(this::centreSelection));
    }

    void show(GpuLog log, long lineNumber) {
        work.submit(() -> read(log, lineNumber), this::show);
    }

    private static Excerpt read(GpuLog log, long lineNumber) {
        try {
            return new Excerpt(
                    lineNumber,
                    log.linesAround(lineNumber, RADIUS),
                    "The log came from a stream, which cannot be read again. Save it to a file to see its lines.");
        } catch (IOException failure) {
            return new Excerpt(lineNumber, List.of(), "The log cannot be read again: " + failure.getMessage());
        }
    }

    private void show(Excerpt excerpt) {
        numberWidth = Unit.COUNT.format(excerpt.lineNumber + RADIUS).length();
        setPlaceholder(Labels.paragraph(excerpt.problem, "muted"));
        getItems().setAll(excerpt.lines);
        excerpt.lines.stream()
                .filter(line -> line.number() == excerpt.lineNumber)
                .forEach(line -> getSelectionModel().clearAndSelect(excerpt.lines.indexOf(line)));
        centreSelection();
    }

    private void centreSelection() {
        int rowsInSight = (int) (getHeight() / Math.max(1, getFixedCellSize()));
        scrollTo(Math.max(0, getSelectionModel().getSelectedIndex() - (rowsInSight - 1) / 2));
    }

    /** Without the padding and most of the header, which would push the message out of sight. */
    private static String shortened(String line) {
        return ANGLE_HEADER
                .matcher(line)
                .replaceFirst("$1 $2 ")
                .replaceAll("(?<=\\w)= +", "=")
                .replaceAll(" +;", ";")
                .replaceAll(" {2,}", " ");
    }

    private final class LineCell extends ListCell<LogLine> {
        @Override
        protected void updateItem(@Nullable LogLine line, boolean isEmpty) {
            super.updateItem(line, isEmpty);
            String number = line == null ? "" : Unit.COUNT.format(line.number());
            setText(
                    line == null
                            ? null
                            : " ".repeat(Math.max(0, numberWidth - number.length())) + number + "  "
                                    + shortened(line.text()));
        }
    }
}
