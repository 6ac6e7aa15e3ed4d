package dev.memtally.ui.table;

import dev.memtally.model.NodePath;
import dev.memtally.ui.state.CaptureState;
import dev.memtally.ui.state.Latest;
import dev.memtally.ui.state.Shown;
import dev.memtally.ui.widgets.Buttons;
import dev.memtally.ui.widgets.Clipboards;
import dev.memtally.ui.widgets.Labels;
import java.util.List;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeTableColumn;
import javafx.scene.control.TreeTableRow;
import javafx.scene.control.TreeTableView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** The selected view's tree, as a table. */
public final class TreeTable extends StackPane {
    private static final double AMPLE_NAME_WIDTH = 640;
    private static final double MAX_BAR_GROWTH = 420;
    private static final double SCROLL_BAR_WIDTH = 12;
    private static final int USUAL_INDENT = 16;
    private static final int MAX_TOTAL_INDENT = 160;

    private final CaptureState state;
    private final TableModel model;
    private final Columns columns;
    private final RowItem root;
    private final TreeTableView<Row> table = new TreeTableView<>();
    private final StringProperty rowStyle = new SimpleStringProperty("");
    private boolean isUpdating;

    public TreeTable(CaptureState state) {
        this.state = state;
        model = new TableModel(state);
        columns = new Columns(model);
        root = new RowItem(model::setExpanded);
        root.setExpanded(true);
        table.setId("tree-table");
        table.setAccessibleText("Memory by node");
        table.setRoot(root);
        table.setShowRoot(false);
        table.setPlaceholder(Labels.of(""));
        table.setRowFactory(unused -> {
            var row = new TreeTableRow<Row>();
            row.styleProperty().bind(rowStyle);
            return row;
        });
        table.setContextMenu(new ContextMenu(
                Buttons.item("Copy row", () -> copy(false)), Buttons.item("Copy subtree", () -> copy(true))));
        table.getSelectionModel().selectedItemProperty().subscribe((old, item) -> onChosen(item));
        table.widthProperty().subscribe((old, width) -> {
            model.setRoom(width.doubleValue() - SCROLL_BAR_WIDTH);
            fitColumns();
        });
        table.focusedProperty().subscribe(isFocused -> keepCursorOnSelection());
        model.content().subscribe(this::show);
        getChildren().add(table);
    }

    public void focus() {
        table.requestFocus();
    }

    /** Copies the selected node, or without one the whole tree. */
    public void copy(boolean withDescendants) {
        Shown shown = state.shown().get();
        NodePath path = state.selection().get().path();
        new Latest().submit(() -> NodeText.of(shown, path, withDescendants), Clipboards::copy);
    }

    /** Chooses the columns and, for the keyboard, the order. */
    public MenuButton columnMenu() {
        MenuButton button = Buttons.menu("Columns");
        button.setOnShowing(event -> {
            TableModel.Content content = model.content().get();
            var sortBy = new Menu("Sort by");
            button.getItems().clear();
            for (Field field : FieldChoice.availableIn(content.shown())) {
                String title = Columns.titleOf(field, content.shown());
                var item = new CheckMenuItem(title);
                item.setSelected(content.fields().contains(field));
                item.setDisable(field == Field.Fixed.NAME || field == Field.Fixed.VALUE);
                item.setOnAction(click -> model.setVisible(field, item.isSelected()));
                button.getItems().add(item);
                if (item.isSelected() && field != Field.Fixed.TREND && field != Field.Fixed.SHARE) {
                    sortBy.getItems().add(Buttons.item(title, () -> model.sortBy(field)));
                }
            }
            button.getItems().addAll(new SeparatorMenuItem(), sortBy);
        });
        return button;
    }

    private void onChosen(@Nullable TreeItem<Row> item) {
        if (!isUpdating
                && item != null
                && item.getValue() != null
                && item.getValue().kind() != Row.Kind.MORE) {
            // Bottom-up, a chain is named for the frame that allocates, which is its first.
            Row row = item.getValue();
            state.selectPath(state.selection().get().isBottomUp() ? row.head() : row.path());
        }
    }

    private void show(TableModel.Content old, TableModel.Content content) {
        isUpdating = true;
        List<TreeTableColumn<Row, ?>> wanted = content.fields().stream()
                .<TreeTableColumn<Row, ?>>map(columns::of)
                .toList();
        if (!wanted.equals(table.getColumns())) {
            table.getColumns().setAll(wanted);
            fitColumns();
            // Rows would otherwise keep the width of the columns that are gone.
            table.refresh();
        }
        fitColumns();
        boolean isSameTree = old.shown().pid() == content.shown().pid()
                && old.shown().view() == content.shown().view()
                && old.shown().isBottomUp() == content.shown().isBottomUp()
                && !old.rows().isEmpty();
        boolean isSamePlace = isSameTree && old.selected().equals(content.selected());
        TreeItem<Row> cursor = table.getSelectionModel().getSelectedItem();
        root.showChildren(content.rows());
        int indent = Math.max(2, MAX_TOTAL_INDENT / depthOf(content.rows()));
        rowStyle.set(indent >= USUAL_INDENT ? "" : "-fx-indent:" + indent);
        // "12 more" is no node, so only the cursor can rest on it.
        if (!(isSamePlace && cursor != null && cursor.getValue().kind() == Row.Kind.MORE)) {
            select(content);
        }
        if (!isSamePlace) {
            bringSelectionIntoView(!isSameTree);
        }
        keepCursorOnSelection();
        isUpdating = false;
    }

    /** The arrow keys start from the focused row, which the control forgets when rows come and go. */
    private void keepCursorOnSelection() {
        int index = table.getSelectionModel().getSelectedIndex();
        if (index >= 0 && index != table.getFocusModel().getFocusedIndex()) {
            table.getFocusModel().focus(index);
        }
    }

    private void select(TableModel.Content content) {
        NodePath selected = state.selection().get().path();
        List<Row> rows = content.allRows().toList();
        int index = rows.size() - 1;
        while (index >= 0 && !rows.get(index).standsFor(selected)) {
            index--;
        }
        if (index < 0) {
            table.getSelectionModel().clearSelection();
        } else if (index != table.getSelectionModel().getSelectedIndex()) {
            table.getSelectionModel().clearAndSelect(index);
        }
    }

    /** A new tree starts at its top, if the selected row can be seen from there. */
    private void bringSelectionIntoView(boolean isNewTree) {
        table.layout();
        int index = table.getSelectionModel().getSelectedIndex();
        if (table.lookup(".virtual-flow") instanceof VirtualFlow<?> flow && flow.getFirstVisibleCell() != null) {
            int top = isNewTree ? 0 : flow.getFirstVisibleCell().getIndex();
            int rowsInView = (int) (flow.getHeight() / table.getFixedCellSize());
            if (index >= 0 && (index < top || index > top + rowsInView || (isNewTree && index == rowsInView))) {
                table.scrollTo(Math.max(0, index - rowsInView / 2));
            } else if (isNewTree) {
                table.scrollTo(0);
            }
        }
    }

    private static int depthOf(List<Row> rows) {
        return 1 + rows.stream().mapToInt(row -> depthOf(row.children())).max().orElse(0);
    }

    /** The names take the spare width. Once they have plenty, the share bars and trends take some too. */
    private void fitColumns() {
        List<TreeTableColumn<Row, ?>> all = table.getColumns();
        if (all.isEmpty()) {
            return;
        }
        List<Field> fields = model.content().get().fields();
        double spare = table.getWidth()
                - SCROLL_BAR_WIDTH
                - all.stream().skip(1).mapToDouble(TreeTableColumn::getMinWidth).sum();
        double growth = Math.max(0, Math.min(MAX_BAR_GROWTH, (spare - AMPLE_NAME_WIDTH) / 2));
        for (int index = 1; index < all.size(); index++) {
            if (fields.get(index) instanceof Field.Fixed drawn
                    && (drawn == Field.Fixed.SHARE || drawn == Field.Fixed.TREND)) {
                all.get(index).setPrefWidth(all.get(index).getMinWidth() + growth);
            }
        }
        double others =
                all.stream().skip(1).mapToDouble(TreeTableColumn::getWidth).sum();
        all.get(0).setPrefWidth(table.getWidth() - others - SCROLL_BAR_WIDTH);
    }
}
