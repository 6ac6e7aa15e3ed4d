package dev.memtally.ui.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.model.Capture;
import dev.memtally.model.Snapshot.Detail;
import dev.memtally.ui.FxTest;
import dev.memtally.ui.chart.TinyCaptures;
import dev.memtally.ui.state.CaptureState;
import dev.memtally.ui.state.Page;
import java.util.Map;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.junit.jupiter.api.Test;

class ComparePaneTest extends FxTest {
    private static final Capture OLD = dump("old.json", Map.of("v8/heap", 10, "skia", 3), Detail.DETAILED);
    private static final Capture NEW = dump("new.json", Map.of("v8/heap", 18, "media", 5), Detail.DETAILED);

    private final ObservableList<CaptureState> open = FXCollections.observableArrayList();
    private CaptureState state;

    @Test
    void twoFilesGiveRankedChangesWithNewAndGoneMarked() {
        open(NEW, OLD);

        clickOn("Compare with a file…");

        assertThat(textsIn(".pane-bar")).contains("old.json  →  new.json");
        assertThat(textsIn(".result-table"))
                .containsSequence("v8/heap", "Renderer 7", "10.0 MiB", "18.0 MiB", "+8.0 MiB")
                .containsSequence("media", "Renderer 7", "new", "5.0 MiB", "+5.0 MiB")
                .containsSequence("skia", "Renderer 7", "3.0 MiB", "gone", "-3.0 MiB");

        clickOn("Swap");
        assertThat(textsIn(".result-table")).containsSequence("18.0 MiB", "10.0 MiB", "-8.0 MiB");
    }

    @Test
    void aChangeSinceTheBaselineLeadsToItsNode() {
        open(TinyCaptures.growing(5), OLD);
        assertThat(textsIn(".pane-bar")).contains("0 s  →  4 s");

        clickOn("v8/heap");

        assertThat(onFx(() -> state.selection().get().page())).isEqualTo(Page.VIEW);
        assertThat(onFx(() -> state.selection().get().path())).hasToString("v8/heap");
    }

    @Test
    void theSignedTreeOpensDownToTheChange() {
        open(TinyCaptures.growing(5), OLD);

        clickOn("Tree");

        assertThat(textsIn(".result-table")).containsSequence("heap", "10.0 MiB", "14.0 MiB", "+4.0 MiB");
    }

    @Test
    void unlikeSidesAreNotedAndClosingTheOtherTabEndsTheComparison() {
        open(NEW, dump("light.json", Map.of("v8", 10), Detail.LIGHT));
        clickOn("Compare with a file…");
        assertThat(textsIn(".pane-note")).singleElement().asString().containsIgnoringCase("detail");

        act(() -> open.remove(1));

        assertThat(textsIn(".compare-pane")).contains("Choose another file");
    }

    private void open(Capture capture, Capture chosenFile) {
        state = onFx(() -> new CaptureState(capture));
        open.add(state);
        act(() -> state.select(at -> at.withPage(Page.COMPARE)));
        show(
                900,
                500,
                () -> new ComparePane(state, open, onOpened -> {
                    open.add(new CaptureState(chosenFile));
                    onOpened.accept(open.get(open.size() - 1));
                }));
    }

    private static Capture dump(String name, Map<String, Integer> mebibytes, Detail detail) {
        return TinyCaptures.named(name)
                .snapshot(TinyCaptures.allocators(mebibytes).detail(detail).build())
                .build();
    }
}
