package dev.memtally.ui.table;

import dev.memtally.model.Metric;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import dev.memtally.ui.state.Shown;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Which columns one view shows: a few at first, and then those that the user asks for. */
final class FieldChoice {
    private final Map<Field, Boolean> chosen = new HashMap<>();

    /** The columns that would have something in them, in their order. */
    static List<Field> availableIn(Shown shown) {
        var fields = new ArrayList<Field>(List.of(Field.Fixed.NAME, Field.Fixed.VALUE));
        if (shown.tree()
                .filter(tree -> tree.valueOrZero(Tree.ROOT, shown.metric()) > 0)
                .isPresent()) {
            fields.add(Field.Fixed.SHARE);
        }
        shown.tree().map(Tree::metrics).orElse(List.of()).stream()
                .filter(metric -> metric != shown.metric())
                .forEach(metric -> fields.add(new Field.Extra(metric)));
        if (shown.capture().timeline().size() > 1) {
            fields.add(Field.Fixed.CHANGE);
            // Inverted paths, and those of a list by process, lead nowhere in another snapshot.
            if (!shown.isBottomUp() && shown.view() != View.OS) {
                fields.add(Field.Fixed.TREND);
            }
        }
        return fields;
    }

    void set(Field field, boolean isVisible) {
        chosen.put(field, isVisible);
    }

    /** Where there is too little room, the columns that the user did not ask for go, the least telling first. */
    List<Field> visibleIn(Shown shown, double room) {
        var fields = new ArrayList<>(availableIn(shown));
        fields.removeIf(field -> !chosen.getOrDefault(field, isUsual(field, shown)));
        for (Field field : leastTellingFirst(shown.view())) {
            if (!chosen.containsKey(field)
                    && fields.stream()
                                    .mapToDouble(each -> Columns.widthOf(each, shown))
                                    .sum()
                            > room) {
                fields.remove(field);
            }
        }
        return fields;
    }

    private static List<Field> leastTellingFirst(View view) {
        var fields = new ArrayList<Field>(List.of(Field.Fixed.TREND));
        usualExtras(view).forEach(metric -> fields.add(0, new Field.Extra(metric)));
        fields.add(Field.Fixed.SHARE);
        return fields;
    }

    private static boolean isUsual(Field field, Shown shown) {
        if (field instanceof Field.Extra extra) {
            return usualExtras(shown.view()).contains(extra.metric());
        }

        return field != Field.Fixed.CHANGE || shown.isChangeTelling(shown.view());
    }

    private static List<Metric> usualExtras(View view) {
        return switch (view) {
            case GPU -> List.of(Metric.COUNT, Metric.PEAK);
            case GLOBAL -> List.of(Metric.EFFECTIVE_SIZE);
            case HEAP, HEAP_TYPES, DMABUF -> List.of(Metric.COUNT);
            case VMOS -> List.of(Metric.PRIVATE, Metric.RESIDENT);
            case MAPPINGS -> List.of(Metric.PRIVATE);
            case OS -> List.of(Metric.PSS, Metric.PRIVATE, Metric.PRIVATE_FOOTPRINT);
            default -> List.of();
        };
    }
}
