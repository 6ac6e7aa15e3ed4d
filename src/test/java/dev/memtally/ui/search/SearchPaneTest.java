package dev.memtally.ui.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.model.NodePath;
import dev.memtally.model.NodeRef;
import dev.memtally.model.View;
import dev.memtally.ui.FxTest;
import dev.memtally.ui.chart.TinyCaptures;
import dev.memtally.ui.state.CaptureState;
import dev.memtally.ui.state.Page;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SearchPaneTest extends FxTest {
    private CaptureState state;

    @BeforeEach
    void open() {
        state = onFx(() -> new CaptureState(TinyCaptures.growing(1)));
        act(() -> state.select(at -> at.withPage(Page.SEARCH)));
        show(900, 400, () -> new SearchPane(state));
    }

    @Test
    void aMatchLeadsToItsNode() {
        act(() -> state.searchText().set("HEAP"));
        assertThat(textsIn(".result-table")).contains("Allocators: 2 matches", "14.0 MiB");

        clickOn("malloc/heap");

        assertThat(onFx(() -> state.selection().get().node()))
                .isEqualTo(new NodeRef(TinyCaptures.PID, View.ALLOCATORS, NodePath.of("malloc", "heap")));
    }

    @Test
    void aMatchBelowAnotherIsCountedOnce() {
        act(() -> state.searchText().set("^(v8|heap)$"));
        assertThat(textsIn(".search-pane")).contains("Nothing found");

        clickOn("Regular expression");

        assertThat(textsIn(".result-table")).contains("Allocators: 3 matches", "16.0 MiB");
    }

    @Test
    void aBrokenExpressionIsExplained() {
        clickOn("Regular expression");
        act(() -> state.searchText().set("(v8"));

        assertThat(textsIn(".pane-bar")).anyMatch(text -> text.startsWith("Not a regular expression"));
    }
}
