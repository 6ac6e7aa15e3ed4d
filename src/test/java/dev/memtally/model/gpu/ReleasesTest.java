package dev.memtally.model.gpu;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReleasesTest {
    private static final int ROWS = 5_000;

    private final Releases releases = new Releases();

    @Test
    void aLongStretchOfReleasedRowsIsHeldAgainAtEarlierPositions() {
        IntStream.range(0, ROWS).forEach(releases::add);
        Releases.Frozen early = releases.frozen();
        // Row r goes at position 10,000 + r, except two that stay.
        IntStream.range(0, ROWS)
                .filter(row -> row != 7 && row != 4_096)
                .forEach(row -> releases.release(row, 10_000 + row));

        assertThat(heldAt(releases.frozen(), 20_000)).containsExactly(7, 4_096);
        assertThat(heldAt(releases.frozen(), 12_046))
                .startsWith(7, 2_047, 2_048)
                .hasSize(ROWS - 2_046);
        assertThat(heldAt(early, 9_999)).hasSize(ROWS);
    }

    private static List<Integer> heldAt(Releases.Frozen frozen, int position) {
        return IntStream.iterate(
                        frozen.nextUnreleased(0, position),
                        row -> row < ROWS,
                        row -> frozen.nextUnreleased(row + 1, position))
                .boxed()
                .toList();
    }
}
