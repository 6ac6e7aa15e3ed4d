package dev.memtally.model;

import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;

/** Memory at one moment: a tree for each process and view. Pid {@link ProcessInfo#ALL} is the whole capture. */
public final class Snapshot {
    /** How much Chromium was asked to report. Trees of different levels cannot be compared node by node. */
    public enum Detail {
        UNSTATED,
        BACKGROUND,
        LIGHT,
        DETAILED
    }

    private final Map<Long, Map<View, Tree>> trees;
    private final Moment moment;
    private final Detail detail;
    private final boolean isPartial;
    private final Sharing sharing;
    private final OptionalInt logPosition;

    private Snapshot(Builder builder) {
        trees = builder.trees;
        moment = builder.moment;
        detail = builder.detail;
        isPartial = builder.isPartial;
        sharing = builder.sharing;
        logPosition = builder.logPosition;
    }

    public static Builder builder() {
        return new Builder();
    }

    public Builder toBuilder() {
        Builder copy = builder().at(moment).detail(detail).partial(isPartial).sharing(sharing);
        copy.logPosition = logPosition;
        trees.forEach((pid, views) -> views.forEach((view, tree) -> copy.put(pid, view, tree)));
        return copy;
    }

    public Moment moment() {
        return moment;
    }

    public Detail detail() {
        return detail;
    }

    /** Whether some of this snapshot is known to be missing from the input. */
    public boolean isPartial() {
        return isPartial;
    }

    public Sharing sharing() {
        return sharing;
    }

    /** How many events of the capture's GPU log this snapshot includes, if it has that log's state. */
    public OptionalInt logPosition() {
        return logPosition;
    }

    /** The processes that have any tree, in rising order, without {@link ProcessInfo#ALL}. */
    public List<Long> pids() {
        return trees.keySet().stream().filter(pid -> pid != ProcessInfo.ALL).toList();
    }

    /** As {@link #pids}, after {@link ProcessInfo#ALL} if the whole capture has a tree of its own. */
    public Set<Long> holders() {
        return Collections.unmodifiableSet(trees.keySet());
    }

    /** A process's trees, in the order of the views. */
    public Map<View, Tree> trees(long pid) {
        return Collections.unmodifiableMap(trees.getOrDefault(pid, Map.of()));
    }

    public Optional<Tree> tree(long pid, View view) {
        return Optional.ofNullable(trees(pid).get(view));
    }

    /** The figure at the root of a tree. */
    public OptionalLong total(long pid, View view, Metric metric) {
        Tree tree = trees(pid).get(view);
        return tree == null ? OptionalLong.empty() : tree.total(metric);
    }

    /** A node's figure, or {@link Tree#ABSENT}. */
    public long value(NodeRef node, Metric metric) {
        Tree tree = trees(node.pid()).get(node.view());
        return tree == null ? Tree.ABSENT : tree.value(tree.find(node.path()), metric);
    }

    /** This snapshot, with the trees that only the other has. */
    public Snapshot filledFrom(Snapshot other) {
        Builder merged = other.toBuilder()
                .at(moment.isKnown() ? moment : other.moment)
                .detail(detail != Detail.UNSTATED ? detail : other.detail)
                .partial(isPartial || other.isPartial)
                .sharing(sharing.and(other.sharing));
        logPosition.ifPresent(merged::logPosition);
        trees.forEach((pid, views) -> views.forEach((view, tree) -> merged.put(pid, view, tree)));
        return merged.build();
    }

    /** This snapshot less one view, and less the blocks that are shared through that view. */
    public Snapshot without(View view) {
        Builder rest = toBuilder()
                .sharing(() -> sharing.blocks().stream()
                        .filter(block -> block.holders().get(0).node().view() != view)
                        .toList());
        rest.trees.values().forEach(views -> views.remove(view));
        rest.trees.values().removeIf(Map::isEmpty);
        return rest.build();
    }

    /** Not to be used after {@link #build}. */
    public static final class Builder {
        private final Map<Long, Map<View, Tree>> trees = new TreeMap<>();
        private Moment moment = Moment.UNKNOWN;
        private Detail detail = Detail.UNSTATED;
        private boolean isPartial;
        private Sharing sharing = Sharing.NONE;
        private OptionalInt logPosition = OptionalInt.empty();

        private Builder() {}

        public Builder put(long pid, View view, Tree tree) {
            trees.computeIfAbsent(pid, unused -> new EnumMap<>(View.class)).put(view, tree);
            return this;
        }

        public Builder at(Moment moment) {
            this.moment = moment;
            return this;
        }

        public Builder detail(Detail detail) {
            this.detail = detail;
            return this;
        }

        public Builder partial(boolean isPartial) {
            this.isPartial = isPartial;
            return this;
        }

        public Builder sharing(Sharing sharing) {
            this.sharing = sharing;
            return this;
        }

        public Builder logPosition(int position) {
            logPosition = OptionalInt.of(position);
            return this;
        }

        public Snapshot build() {
            return new Snapshot(this);
        }
    }
}
