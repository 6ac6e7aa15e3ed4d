package dev.memtally.analysis.check;

import static dev.memtally.testing.Sketch.MIB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.memtally.model.Metric;
import dev.memtally.model.NodePath;
import dev.memtally.model.View;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BudgetFileTest {
    private static final String CLEAN = """
            version = 1
            [Heap]
            process = Renderer*
            view = allocators
            path = v8/*/heap
            metric = effective_size
            max = 1.5 GiB
            max-growth = 5%
            """;

    @Test
    void readsEveryKey() throws Exception {
        assertThat(parse(CLEAN)).singleElement().satisfies(budget -> {
            assertThat(budget.name()).isEqualTo("Heap");
            assertThat(budget.process()).contains("Renderer*");
            assertThat(budget.view()).isEqualTo(View.ALLOCATORS);
            assertThat(budget.path()).isEqualTo(NodePath.of("v8", "*", "heap"));
            assertThat(budget.metric()).contains(Metric.EFFECTIVE_SIZE);
            assertThat(budget.max().orElseThrow().limit(0)).isEqualTo(1536 * MIB);
            assertThat(budget.maxGrowth().orElseThrow().limit(200)).isEqualTo(10);
        });
    }

    @Test
    void forgivesHowPeopleType() throws Exception {
        String typed =
                "# Limits\r\n\r\nVersion: 1\r\n; old style\r\n  [ Heap ]  # why\r\nMAX_GROWTH=+5 %\r\n\tProcess = \"Renderer*\"\r\n"
                        + "View = Allocators\r\nMetric = Effective size\r\npath = v8/*/heap\r\nmax = 1.5gib";

        assertThat(parse(typed)).isEqualTo(parse(CLEAN));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            version = 1     | version = 2   | line 1: this Memtally reads budget files of version 1 only
            version = 1     | ''            | line 2: a budget file starts with "version = 1"
            [Heap]          | ''            | line 3: "process" belongs under a budget's [name]
            [Heap]          | Heap          | line 2: expected "key = value" or a [name]
            process =       | proces =      | line 3: "proces" is not a key; use one of process, view, path
            Renderer*       | ''            | line 3: "process" has no value
            allocators      | allocator     | line 4: "allocator" is not a view; use one of os, allocators
            view = allocators | ''          | line 2: [Heap] has no view
            effective_size  | rss           | line 6: "rss" is not a metric
            effective_size  | count         | line 7: "1.5 GiB" has a unit, but the metric is a count
            1.5 GiB         | 200 MB        | line 7: "200 MB" could mean powers of 1000 or of 1024
            1.5 GiB         | 200           | line 7: "200" has no known unit
            1.5 GiB         | 1,5 GiB       | line 7: "1,5 GiB" is not an amount
            1.5 GiB         | -1 GiB        | line 7: "-1 GiB" is not an amount
            1.5 GiB         | 5%            | line 7: a percentage is of the baseline
            max-growth = 5% | max = 1 B     | line 8: "max" is given twice
            max-growth = 5% | [Next]        | line 8: [Next] has no view
            """)
    void refusesWhatItWouldHaveToGuessAt(String right, String wrong, String message) {
        assertThatThrownBy(() -> parse(CLEAN.replace(right, wrong)))
                .isInstanceOf(BudgetException.class)
                .hasMessageStartingWith(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "version = 1\n", "version = 1\n[No limit]\nview = os\n"})
    void refusesAFileThatLimitsNothing(String text) {
        assertThatThrownBy(() -> parse(text))
                .isInstanceOf(BudgetException.class)
                .hasMessageContaining("has no");
    }

    static List<Budget> parse(String text) throws IOException, BudgetException {
        return BudgetFile.parse(new StringReader(text));
    }
}
