package dev.memtally.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.model.Metric;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import dev.memtally.model.View;
import dev.memtally.report.TreeExcerpt.Bounds;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class TreeExcerptTest {
    @Property(seed = "1", tries = 200)
    void rowsKeepToTheirBoundAndAddUpToTheRoot(
            @ForAll List<@IntRange(max = 50) Integer> sizes, @ForAll @IntRange(min = 1, max = 10) int maxNodes) {
        var builder = new TreeBuilder();
        for (int index = 0; index < sizes.size(); index++) {
            builder.set(builder.child(Tree.ROOT, "node " + index), Metric.SIZE, sizes.get(index));
        }
        var excerpt =
                new TreeExcerpt(builder.rollUp().build(), View.HEAP, Metric.SIZE, "all", new Bounds(9, 0.01, maxNodes));

        List<TreeExcerpt.Row> children =
                excerpt.rows().subList(1, excerpt.rows().size());
        assertThat(children).hasSizeLessThanOrEqualTo(maxNodes + 1);
        assertThat(children.stream()
                        .mapToLong(row -> excerpt.value(row, Metric.SIZE))
                        .sum())
                .isEqualTo(sizes.stream().mapToLong(size -> size).sum());
    }
}
