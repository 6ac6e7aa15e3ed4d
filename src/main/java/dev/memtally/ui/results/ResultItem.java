package dev.memtally.ui.results;

import dev.memtally.model.Unit;
import dev.memtally.ui.state.Latest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.control.TreeItem;

/** A row in the table. New figures go into the items that are there, which so keep their expansion and selection. */
final class ResultItem<T> extends TreeItem<ResultRow<T>> {
    private static final Object MORE = new Object();
    private static final int MORE_AT_ONCE = 200;

    private final Latest loading = new Latest();
    private final int firstFew;
    private final Consumer<Runnable> keepingSelection;
    private List<ResultRow<T>> rows = List.of();
    private int limit;

    /** {@code keepingSelection} runs each change to the list of children. */
    ResultItem(ResultRow<T> row, int firstFew, Consumer<Runnable> keepingSelection) {
        this.firstFew = firstFew;
        this.keepingSelection = keepingSelection;
        limit = firstFew;
        setValue(row);
        expandedProperty().subscribe((was, is) -> loadChildren());
        setExpanded(row.startsOpen());
    }

    @Override
    public boolean isLeaf() {
        return getValue().children().isEmpty() && getChildren().isEmpty();
    }

    /** Whether this is the row that stands for the folded rest of a list. */
    boolean isFold() {
        return getValue().key().equals(MORE);
    }

    void showMore() {
        limit += MORE_AT_ONCE;
        showChildren(rows);
    }

    void showChildren(List<ResultRow<T>> all) {
        rows = all;
        var wanted = new ArrayList<>(all.size() > limit + 1 ? all.subList(0, limit) : all);
        if (wanted.size() < all.size()) {
            wanted.add(ResultRow.of(MORE, Value.text(Unit.COUNT.format(all.size() - limit) + " more", Tone.LINK)));
        }
        Map<Object, TreeItem<ResultRow<T>>> known = new HashMap<>();
        getChildren().forEach(item -> known.put(item.getValue().key(), item));
        List<TreeItem<ResultRow<T>>> items = new ArrayList<>();
        for (ResultRow<T> row : wanted) {
            if (known.remove(row.key()) instanceof ResultItem<T> item) {
                item.setValue(row);
                if (row.children().isEmpty()) {
                    item.showChildren(List.of());
                }
                item.loadChildren();
                items.add(item);
            } else {
                items.add(new ResultItem<>(row, firstFew, keepingSelection));
            }
        }
        if (!items.equals(getChildren())) {
            keepingSelection.accept(() -> getChildren().setAll(items));
        }
    }

    private void loadChildren() {
        if (isExpanded()) {
            getValue().children().ifPresent(children -> loading.submit(children, this::showChildren));
        }
    }
}
