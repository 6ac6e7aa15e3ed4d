package dev.memtally.ui.table;

import java.util.List;
import java.util.function.BiConsumer;
import javafx.scene.control.TreeItem;
import org.jspecify.annotations.Nullable;

/** A row's place in the control. Places are used again for other rows, which keeps the scroll position and the cells. */
final class RowItem extends TreeItem<Row> {
    private final BiConsumer<Row, Boolean> onUserExpanded;
    private boolean isUpdating;

    RowItem(BiConsumer<Row, Boolean> onUserExpanded) {
        this.onUserExpanded = onUserExpanded;
        expandedProperty().subscribe((was, isExpanded) -> {
            if (!isUpdating && getValue() != null) {
                onUserExpanded.accept(getValue(), isExpanded);
            }
        });
    }

    /** Children come only after the row is expanded, so having none says nothing. */
    @Override
    public boolean isLeaf() {
        @Nullable Row row = getValue();
        return row != null && row.kind() == Row.Kind.LEAF;
    }

    void showChildren(List<Row> rows) {
        List<TreeItem<Row>> items = getChildren();
        if (items.size() > rows.size()) {
            getChildren().remove(rows.size(), items.size());
        }
        for (int index = 0; index < items.size(); index++) {
            ((RowItem) items.get(index)).show(rows.get(index));
        }
        if (items.size() < rows.size()) {
            items.addAll(rows.subList(items.size(), rows.size()).stream()
                    .map(row -> new RowItem(onUserExpanded).show(row))
                    .toList());
        }
    }

    private RowItem show(Row row) {
        isUpdating = true;
        if (!row.equals(getValue())) {
            setValue(row);
        }
        showChildren(row.children());
        setExpanded(!row.children().isEmpty());
        isUpdating = false;
        return this;
    }
}
