package dev.memtally.ui.table;

import dev.memtally.model.Metric;
import dev.memtally.model.Tree;
import dev.memtally.model.Unit;
import dev.memtally.model.View;
import dev.memtally.report.Printable;
import dev.memtally.ui.chart.Sparkline;
import dev.memtally.ui.state.Shown;
import dev.memtally.ui.theme.Swatch;
import dev.memtally.ui.widgets.Bar;
import dev.memtally.ui.widgets.Cells;
import dev.memtally.ui.widgets.Figure;
import dev.memtally.ui.widgets.Labels;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.TreeTableCell;
import javafx.scene.control.TreeTableColumn;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;

/** The table's columns. A header's click goes to the model, since the table's own sort would block the window. */
final class Columns {
    private static final PseudoClass FOLDED = PseudoClass.getPseudoClass("folded");
    private static final long[] NO_TREND = {};
    private static final int MAX_NAMES_ON_HOVER = 40;
    private static final double CHAR_WIDTH = 7.2;

    private final TableModel model;
    private final Map<Field, TreeTableColumn<Row, ?>> made = new HashMap<>();

    Columns(TableModel model) {
        this.model = model;
    }

    static String titleOf(Field field, Shown shown) {
        if (!(field instanceof Field.Fixed fixed) || fixed == Field.Fixed.VALUE) {
            return shown.view().labelOf(metricOf(field, shown));
        }
        return switch (fixed) {
            case SHARE -> "Share";
            case CHANGE -> "Since baseline";
            case TREND -> "Trend";
            default -> "Name";
        };
    }

    /** The least width at which a column reads well. */
    static double widthOf(Field field, Shown shown) {
        if (field == Field.Fixed.NAME) {
            // These names are paths and symbols.
            return List.of(View.MAPPINGS, View.HEAP, View.HEAP_TYPES).contains(shown.view()) ? 270 : 200;
        }
        return field == Field.Fixed.SHARE
                ? 128
                : Math.max(86, 30 + titleOf(field, shown).length() * CHAR_WIDTH);
    }

    static Figure figureOf(Row row, Field field, Shown shown) {
        Metric metric = metricOf(field, shown);
        if (field == Field.Fixed.CHANGE) {
            return Figure.change(row.change(), metric.unit());
        }
        String whyAbsent = row.kind() == Row.Kind.MORE
                ? "These figures overlap, so they have no sum."
                : shown.capture().whyAbsent(metric).orElse("The input does not give this figure for this node.");
        return new Figure(row.figure(metric), metric.unit(), false, whyAbsent);
    }

    TreeTableColumn<Row, ?> of(Field field) {
        TreeTableColumn<Row, ?> column = made.computeIfAbsent(field, this::create);
        Sort sort = model.content().get().sort();
        String title = titleOf(field, shown());
        ((Label) column.getGraphic())
                .setText(title + (!sort.field().equals(field) ? "" : sort.isAscending() ? " ↑" : " ↓"));
        double width = widthOf(field, shown());
        if (width != column.getMinWidth()) {
            column.setMinWidth(width);
            column.setPrefWidth(width);
        }
        return column;
    }

    private TreeTableColumn<Row, ?> create(Field field) {
        TreeTableColumn<Row, ?> column = field == Field.Fixed.NAME
                ? column(row -> row, this::nameCell)
                : field == Field.Fixed.SHARE
                        ? column(Row::share, Columns::shareCell)
                        : field == Field.Fixed.TREND ? trendColumn() : figureColumn(field);
        Label header = Labels.of("", "column-title");
        header.prefWidthProperty().bind(column.widthProperty());
        Cells.explainOnHover(header, () -> explanationOf(field));
        if (field != Field.Fixed.TREND) {
            header.setOnMouseClicked(event -> model.sortBy(field == Field.Fixed.SHARE ? Field.Fixed.VALUE : field));
        }
        column.setGraphic(header);
        column.setSortable(false);
        column.setReorderable(false);
        return column;
    }

    private TreeTableColumn<Row, Figure> figureColumn(Field field) {
        TreeTableColumn<Row, Figure> column = column(row -> figureOf(row, field, shown()), Cells::treeFigure);
        column.getStyleClass().add("numeric");
        return column;
    }

    private TreeTableColumn<Row, long[]> trendColumn() {
        TreeTableColumn<Row, long[]> column = column(row -> NO_TREND, Columns::trendCell);
        column.setCellValueFactory(cell -> cell.getValue()
                .valueProperty()
                .flatMap(row -> model.trends()
                        .map(trends ->
                                row.kind() == Row.Kind.MORE ? NO_TREND : trends.getOrDefault(row.head(), NO_TREND))));
        return column;
    }

    private String explanationOf(Field field) {
        if (!(field instanceof Field.Fixed fixed) || fixed == Field.Fixed.VALUE) {
            return metricOf(field, shown()).explanation();
        }
        return switch (fixed) {
            case SHARE -> "The row's part of the whole view.";
            case CHANGE -> "The change from the baseline to this moment. Drag on the timeline to set both.";
            case TREND -> "The figure over the whole capture.";
            default -> shown().view().explanation();
        };
    }

    private Shown shown() {
        return model.content().get().shown();
    }

    private static Metric metricOf(Field field, Shown shown) {
        return field instanceof Field.Extra extra ? extra.metric() : shown.metric();
    }

    private static <T> TreeTableColumn<Row, T> column(Function<Row, T> value, Supplier<TreeTableCell<Row, T>> cell) {
        var column = new TreeTableColumn<Row, T>();

        column.setCellValueFactory(
                features -> features.getValue().valueProperty().map(value));
        column.setCellFactory(unused -> cell.get());
        return column;
    }

    /** Every name of a chain, a line each, since its label may leave some out. */
    private String namesOf(Row row) {
        List<String> names = row.path().names();
        return row.kind() == Row.Kind.MORE
                ? "Expand to list them."
                : names.stream()
                        .skip(row.head().names().size() - 1L)
                        .limit(MAX_NAMES_ON_HOVER)
                        .map(shown().tree().map(Tree::labels).orElse(UnaryOperator.identity()))
                        .collect(Collectors.joining("\n"));
    }

    private TreeTableCell<Row, Row> nameCell() {
        TreeTableCell<Row, Row> cell = cell((into, row) -> {
            into.setText(Printable.line(row.label()));
            into.pseudoClassStateChanged(FOLDED, row.kind() == Row.Kind.MORE);
        });
        cell.getStyleClass().add("name");
        Cells.explainOnHover(cell, () -> cell.getItem() == null ? "" : namesOf(cell.getItem()));
        return cell;
    }

    private static TreeTableCell<Row, Double> shareCell() {
        var bar = new Bar("track");
        Label percent = Labels.of("", "percent");
        var both = new HBox(bar, percent);
        both.getStyleClass().add("share");
        HBox.setHgrow(bar, Priority.ALWAYS);
        return cell((into, share) -> {
            bar.show(Swatch.AMOUNT, share);
            percent.setText(Unit.percent(share));
            into.setGraphic(both);
        });
    }

    private static TreeTableCell<Row, long[]> trendCell() {
        var line = new Sparkline();
        return cell((into, values) -> {
            line.setValues(values);
            into.setGraphic(line);
        });
    }

    private static <T> TreeTableCell<Row, T> cell(BiConsumer<TreeTableCell<Row, T>, T> show) {
        return new TreeTableCell<>() {
            @Override
            protected void updateItem(@Nullable T item, boolean isEmpty) {
                super.updateItem(item, isEmpty);
                if (item == null || isEmpty) {
                    setText(null);
                    setGraphic(null);
                } else {
                    show.accept(this, item);
                }
            }
        };
    }
}
