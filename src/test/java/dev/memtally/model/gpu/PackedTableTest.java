package dev.memtally.model.gpu;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class PackedTableTest {
    @Property(tries = 500, seed = "1", edgeCases = EdgeCasesMode.NONE)
    void givesBackValuesOfAnyWidthAndAFrozenCopyIgnoresLaterRows(
            @ForAll long seed,
            @ForAll @IntRange(max = 63) int unusedBits,
            @ForAll @IntRange(max = 63) int shift,
            @ForAll @IntRange(max = 3100) int frozenRows) {
        long[] values = new Random(seed)
                .longs(frozenRows + 1500)
                .map(value -> seed ^ (value >>> unusedBits << shift))
                .toArray();
        var table = new PackedTable(2);
        PackedTable frozen = table.frozen();
        for (long value : values) {
            frozen = table.rows() == frozenRows ? table.frozen() : frozen;
            table.addRow();
            table.set(0, seed);
            table.set(1, value);
        }

        assertThat(column(table, 0)).containsOnly(seed);
        assertThat(column(table, 1)).isEqualTo(values);
        assertThat(column(frozen, 1)).isEqualTo(Arrays.copyOf(values, frozenRows));
    }

    private static long[] column(PackedTable table, int column) {
        return IntStream.range(0, table.rows())
                .mapToLong(row -> table.get(row, column))
                .toArray();
    }
}
