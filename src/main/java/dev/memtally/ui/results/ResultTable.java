package dev.memtally.ui.results;

import dev.memtally.ui.widgets.Bar;
import dev.memtally.ui.widgets.Cells;
import dev.memtally.ui.widgets.Clipboards;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeTableCell;
import javafx.scene.control.TreeTableColumn;
import javafx.scene.control.TreeTableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** Ranked rows that open into further rows, with long lists folded. A row may lead somewhere, to a {@code T}. */
public final class ResultTable<T> extends TreeTableView<ResultRow<T>> {
    private static final double SCROLL_BAR_WIDTH = 14;
    private static final double BAR_WIDTH = 100;
    private static final double WIDTH_FOR_NAMES = 330;

    private static final double LEAST_NAME_WIDTH = 160;
    private static final double AMPLE_NAME_WIDTH = 520;
    private static final double MAX_TEXT_GROWTH = 220;
    private static final double MAX_TEXT_SHRINKAGE = 100;

    private final Map<TreeTableColumn<?, ?>, Double> textWidths = new HashMap<>();
    private final ResultItem<T> root;
    private final Consumer<T> onOpen;
    private final ObjectProperty<Optional<T>> selected = new SimpleObjectProperty<>(Optional.empty());
    private final TreeTableColumn<ResultRow<T>, Value> names;
    private boolean isRearranging;

    /**
     * @param nameTitle heads the first column, which takes the spare width
     * @param firstFew how many of a list are shown before the rest is folded
     */
    public ResultTable(String nameTitle, int firstFew, Consumer<T> onOpen) {
        this.onOpen = onOpen;
        root = new ResultItem<>(ResultRow.of(""), firstFew, this::keepingSelection);
        setRoot(root);
        setShowRoot(false);
        setPlaceholder(new Region());
        getStyleClass().add("result-table");
        names = addColumn(nameTitle, 0);
        widthProperty().subscribe(width -> fitNames());
        getVisibleLeafColumns().subscribe(this::fitNames);
        getSelectionModel().selectedItemProperty().subscribe(item -> announceSelection());
        addEventFilter(KeyEvent.KEY_PRESSED, this::handleKey);
    }

    /** The column widens once the names have plenty of room, and narrows where they have too little. */
    public ResultTable<T> withText(String title, double width) {
        textWidths.put(addColumn(title, width), width);
        return this;
    }

    public ResultTable<T> withFigures(String title, double width) {
        addColumn(title, width).getStyleClass().add("numeric");
        return this;
    }

    /** It gives way where the names need the room, so add it last. */
    public ResultTable<T> withBars(String title) {
        double others = usualWidthBesideNames();
        addColumn(title, BAR_WIDTH)
                .visibleProperty()
                .bind(widthProperty().greaterThan(others + BAR_WIDTH + WIDTH_FOR_NAMES));
        return this;
    }

    public void show(List<ResultRow<T>> rows) {
        root.showChildren(rows);
    }

    /** What the selected row leads to. */
    public ObservableValue<Optional<T>> selectedTarget() {
        return selected;
    }

    private TreeTableColumn<ResultRow<T>, Value> addColumn(String title, double width) {
        int index = getColumns().size();
        var column = new TreeTableColumn<ResultRow<T>, Value>(title);
        column.setPrefWidth(width);
        column.setSortable(false);
        column.setReorderable(false);
        column.setCellValueFactory(cell -> cell.getValue().valueProperty().map(row -> row.value(index)));
        column.setCellFactory(unused -> new ValueCell());
        getColumns().add(column);
        return column;
    }

    private double usualWidthBesideNames() {
        return getVisibleLeafColumns().stream()
                .skip(1)
                .mapToDouble(column -> textWidths.getOrDefault(column, column.getWidth()))
                .sum();
    }

    private void fitNames() {

        double forNames = getWidth() - usualWidthBesideNames() - SCROLL_BAR_WIDTH;
        double growth = forNames < LEAST_NAME_WIDTH
                ? Math.max(-MAX_TEXT_SHRINKAGE, forNames - LEAST_NAME_WIDTH)
                : Math.max(0, Math.min(MAX_TEXT_GROWTH, forNames - AMPLE_NAME_WIDTH));
        textWidths.forEach((column, width) -> column.setPrefWidth(width + growth));
        double others = getColumns().stream()
                .skip(1)
                .filter(TreeTableColumn::isVisible)
                .mapToDouble(TreeTableColumn::getWidth)
                .sum();
        names.setPrefWidth(Math.max(LEAST_NAME_WIDTH, getWidth() - others - SCROLL_BAR_WIDTH));
    }

    /** Replacing children moves the selection to whichever row takes the place of the selected one. */
    private void keepingSelection(Runnable change) {
        TreeItem<ResultRow<T>> item = getSelectionModel().getSelectedItem();
        isRearranging = true;
        getSelectionModel().clearSelection();
        change.run();
        getSelectionModel().clearSelection();
        if (isInTable(item)) {
            getSelectionModel().select(getRow(item));
        }
        isRearranging = false;
        announceSelection();
    }

    private boolean isInTable(@Nullable TreeItem<ResultRow<T>> item) {
        return item != null && (item.equals(root) || isInTable(item.getParent()));
    }

    private void announceSelection() {
        if (!isRearranging) {
            selected.set(Optional.ofNullable(getSelectionModel().getSelectedItem())
                    .flatMap(item -> item.getValue().target()));
        }
    }

    private void handleKey(KeyEvent key) {
        TreeItem<ResultRow<T>> item = getSelectionModel().getSelectedItem();
        if (item != null && key.getCode() == KeyCode.ENTER) {
            open(item);
            key.consume();
        } else if (item != null && key.getCode() == KeyCode.C && key.isShortcutDown()) {
            Clipboards.copy(item.getValue().values().stream()
                    .filter(value -> value.bar().isEmpty())
                    .map(Value::text)
                    .collect(Collectors.joining("\t")));
            key.consume();
        }
    }

    private void open(TreeItem<ResultRow<T>> item) {
        if (item instanceof ResultItem<T> row && row.isFold() && item.getParent() instanceof ResultItem<T> parent) {
            parent.showMore();
        } else {
            item.getValue().target().ifPresent(onOpen);
        }
    }

    private final class ValueCell extends TreeTableCell<ResultRow<T>, Value> {
        private final Bar bar = new Bar("track");

        ValueCell() {
            getStyleClass().add("toned");
            bar.prefWidthProperty().bind(widthProperty().subtract(16));
            Cells.explainOnHover(this, () -> getItem() == null ? "" : getItem().hover());
            setOnMouseClicked(event -> {
                TreeItem<ResultRow<T>> item = getTableRow().getTreeItem();
                if (item != null && getItem() != null) {
                    boolean isOpening = getItem().tone() == Tone.LINK
                            ? event.getClickCount() == 1
                            : event.getClickCount() == 2 && item.isLeaf();
                    if (isOpening) {
                        open(item);
                    }
                }
            });
        }

        @Override
        protected void updateItem(@Nullable Value value, boolean isEmpty) {
            super.updateItem(value, isEmpty);
            Value shown = isEmpty || value == null ? Value.BLANK : value;
            setText(shown.text());
            shown.tone().applyTo(this);
            shown.bar().ifPresent(segment -> bar.show(List.of(segment)));
            setGraphic(shown.bar().isPresent() ? bar : null);
        }
    }
}
