package dev.memtally.ui.table;

import dev.memtally.analysis.Samples;
import dev.memtally.model.Metric;
import dev.memtally.model.NodePath;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import dev.memtally.ui.state.CaptureState;
import dev.memtally.ui.state.Latest;
import dev.memtally.ui.state.Page;
import dev.memtally.ui.state.Selection;
import dev.memtally.ui.state.Shown;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The table's rows, order and columns. All of them outlast a change of snapshot, process or metric. */
final class TableModel {
    /** Rows, and what they were made from. */
    record Content(Shown shown, Sort sort, NodePath selected, List<Row> rows, List<Field> fields) {
        Stream<Row> allRows() {
            return flattened(rows);
        }

        private static Stream<Row> flattened(List<Row> rows) {
            return rows.stream().flatMap(row -> Stream.concat(Stream.of(row), flattened(row.children())));
        }
    }

    private record Direction(View view, boolean isBottomUp) {}

    private final CaptureState state;
    private final ObjectProperty<Content> content;
    private final ObjectProperty<Map<NodePath, long[]>> trends = new SimpleObjectProperty<>(Map.of());
    private final Map<Direction, Unfolding> unfoldings = new HashMap<>();
    private final Map<View, FieldChoice> choices = new EnumMap<>(View.class);
    private final Latest building = new Latest();
    private final Latest tracing = new Latest();
    private Sort sort = Sort.LARGEST_FIRST;
    private double room = Double.MAX_VALUE;

    TableModel(CaptureState state) {
        this.state = state;
        content =
                new SimpleObjectProperty<>(new Content(state.shown().get(), sort, NodePath.ROOT, List.of(), List.of()));
        reveal(state.selection().get());
        state.selection().subscribe(this::onSelection);
        state.shown().when(state.isOn(Page.VIEW)).subscribe(shown -> rebuild());
        state.samples().when(state.isOn(Page.VIEW)).subscribe((old, samples) -> loadTrends());
    }

    ReadOnlyObjectProperty<Content> content() {
        return content;
    }

    /** They come after the rows, since each takes a look into dozens of snapshots. */
    ReadOnlyObjectProperty<Map<NodePath, long[]>> trends() {
        return trends;
    }

    void sortBy(Field field) {
        sort = sort.toggled(field);
        rebuild();
    }

    /** Sets the width that the columns have between them. */
    void setRoom(double width) {
        room = width;
        Content listed = content.get();
        if (!listed.fields.equals(choiceFor(listed.shown.view()).visibleIn(listed.shown, room))) {
            rebuild();
        }
    }

    void setVisible(Field field, boolean isVisible) {
        choiceFor(content.get().shown.view()).set(field, isVisible);
        rebuild();
    }

    void setExpanded(Row row, boolean isExpanded) {
        Shown shown = content.get().shown;
        Unfolding unfolding = unfoldingOf(shown.view(), shown.isBottomUp());
        if (row.kind() == Row.Kind.MORE) {
            unfolding.showMoreBelow(row.path());
        } else {
            unfolding.setExpanded(row.head(), row.path(), isExpanded);
        }
        rebuild();
    }

    private void onSelection(Selection old, Selection now) {
        if (now.path().equals(old.path()) && now.view() == old.view() && now.page() == old.page()) {
            return;
        }
        Content listed = content.get();
        boolean isListed = listed.shown.view() == now.view()
                && listed.shown.pid() == now.pid()
                && (now.path().isRoot() || listed.allRows().anyMatch(row -> row.standsFor(now.path())));
        if (isListed) {
            content.set(new Content(listed.shown, listed.sort, now.path(), listed.rows, listed.fields));
        } else {
            reveal(now);
            rebuild();
        }
    }

    private void reveal(Selection at) {
        unfoldingOf(at.view(), at.isBottomUp()).reveal(at.path());
    }

    private void rebuild() {
        Shown shown = state.shown().get();
        Selection at = state.selection().get();
        if (shown.pid() != at.pid() || shown.view() != at.view() || shown.isBottomUp() != at.isBottomUp()) {
            // The figures of the new selection are on their way, and will bring us here again.
            return;
        }
        NodePath selected = at.path();
        Sort order = sort;
        Unfolding unfolding = unfoldingOf(shown.view(), shown.isBottomUp());

        building.submit(
                () -> shown.tree()
                        .map(tree -> new RowBuilder(shown, tree, order, unfolding, selected).topRows())
                        .orElse(List.of()),
                rows -> {
                    Shown before = content.get().shown;
                    if (before.pid() != shown.pid()
                            || before.view() != shown.view()
                            || before.metric() != shown.metric()) {
                        trends.set(Map.of());
                    }
                    List<Field> fields = choiceFor(shown.view()).visibleIn(shown, room);
                    content.set(new Content(shown, order, selected, rows, fields));
                    loadTrends();
                });
    }

    private void loadTrends() {
        Content of = content.get();
        Samples samples = state.samples().get();
        if (of.fields.contains(Field.Fixed.TREND)) {
            tracing.submit(() -> trendsOf(of, samples), trends::set);
        }
    }

    private static Map<NodePath, long[]> trendsOf(Content content, Samples samples) {
        Map<NodePath, long[]> found = new HashMap<>();
        Metric metric = content.shown.metric();
        content.allRows()
                .filter(row -> row.kind() != Row.Kind.MORE && row.figure(metric) != Tree.ABSENT)
                .forEach(row -> found.put(row.head(), samples.values(content.shown.nodeAt(row.head()), metric)));
        return found;
    }

    private Unfolding unfoldingOf(View view, boolean isBottomUp) {
        return unfoldings.computeIfAbsent(new Direction(view, isBottomUp), unseen -> new Unfolding());
    }

    private FieldChoice choiceFor(View view) {
        return choices.computeIfAbsent(view, unseen -> new FieldChoice());
    }
}
