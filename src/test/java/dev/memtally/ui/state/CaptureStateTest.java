package dev.memtally.ui.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import dev.memtally.model.View;
import dev.memtally.ui.FxTest;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CaptureStateTest extends FxTest {

    @Test
    void theSelectionFollowsAGrowingCaptureUntilTheUserStepsBack() {
        CaptureState state = onFx(() -> new CaptureState(captureOf(0)));

        act(() -> state.replace(captureOf(3)));
        assertThat(state.shown().get().step()).isEqualTo(2);

        act(() -> state.selectStep(1));
        act(() -> state.replace(captureOf(5)));
        assertThat(state.shown().get().step()).isEqualTo(1);

        act(() -> state.following().set(true));
        assertThat(state.shown().get().step()).isEqualTo(4);
    }

    @Test
    void aShorterCaptureMovesTheStepAndTheBaselineInside() {
        CaptureState state = onFx(() -> new CaptureState(captureOf(9)));
        act(() -> state.baselineStep().set(6));

        act(() -> state.replace(captureOf(2)));

        assertThat(state.shown().get().step()).isEqualTo(1);
        assertThat(state.shown().get().baselineStep()).isEqualTo(1);
    }

    @Test
    void workThatHasStartedIsDeliveredAndOfTheRestOnlyTheLatest() {
        List<Integer> delivered = new ArrayList<>();
        var latest = new Latest();

        act(() -> List.of(1, 2, 3, 4).forEach(request -> latest.submit(() -> request, delivered::add)));

        assertThat(delivered).containsExactly(1, 4);
    }

    private static Capture captureOf(int snapshots) {
        Capture.Builder capture = Capture.builder("Test");
        for (int size = 1; size <= snapshots; size++) {
            Tree tree = new TreeBuilder().set(Tree.ROOT, Metric.RESIDENT, size).build();
            capture.snapshot(Snapshot.builder().put(1, View.OS, tree).build());
        }
        return capture.build();
    }
}
