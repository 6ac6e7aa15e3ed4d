package dev.memtally.ui.chart.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.model.NodePath;
import dev.memtally.model.View;
import dev.memtally.ui.FxTest;
import dev.memtally.ui.chart.TinyCaptures;
import dev.memtally.ui.state.CaptureState;
import dev.memtally.ui.theme.Swatch;
import dev.memtally.ui.theme.Theme;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Of the chart's 800 pixels, v8 has the left 622, with heap before code; malloc has the rest. */
class TreeChartPaneTest extends FxTest {
    private CaptureState state;

    @BeforeEach
    void open() {
        state = onFx(() -> new CaptureState(TinyCaptures.growing(3)));
        act(() -> state.select(at -> at.withView(View.ALLOCATORS, false)));
        show(824, 340, () -> new TreeChartPane(state));
    }

    @Test
    void aClickSelectsAndTheArrowKeysMoveOn() {
        clickOn(at(100, 150));
        assertThat(selected()).isEqualTo("v8/heap");
        assertThat(chart().getAccessibleText()).contains("12.0 MiB", "66.7%", "+2.0 MiB since the baseline");

        type(KeyCode.RIGHT);
        assertThat(selected()).isEqualTo("v8/code");
        type(KeyCode.UP);
        assertThat(selected()).isEqualTo("v8");
    }

    @Test
    void theZoomOutlivesANewerCaptureAndGivesWayToASelectionOutsideIt() {
        doubleClickOn(at(300, 8));
        act(() -> state.replace(TinyCaptures.growing(4)));
        assertThat(textsIn(".zoom-trail")).endsWith("v8");
        clickOn(at(790, 150));
        assertThat(selected()).isEqualTo("v8/code");

        act(() -> state.selectPath(NodePath.of("malloc")));
        assertThat(textsIn(".zoom-trail")).doesNotContain("v8");
    }

    @Test
    void theFlameGraphHasARowForEachLevel() {
        clickOn("Flame").clickOn(at(700, 30));
        assertThat(selected()).isEqualTo("malloc");

        clickOn(at(600, 50));
        assertThat(selected()).isEqualTo("v8/code");
    }

    @Test
    void searchMatchesAreHighlighted() {
        act(() -> state.searchText().set("malloc"));

        assertThat(colorAt(700, 150)).isEqualTo(Swatch.SEARCH_MATCH.color());
        assertThat(colorAt(100, 150)).isNotEqualTo(Swatch.SEARCH_MATCH.color());
    }

    @Test
    void byChangeOnlyWhatChangedHasAColourInEitherTheme() {
        clickOn("Change");
        act(Theme.DARK::apply);

        assertThat(colorAt(700, 150)).isEqualTo(Swatch.GRID.color());
        assertThat(colorAt(100, 150)).matches(color -> color.getRed() > color.getBlue());
    }

    private Color colorAt(int x, int y) {
        Node chart = chart();
        return onFx(() -> chart.snapshot(null, null).getPixelReader().getColor(x, y));
    }

    private String selected() {
        settle();
        return onFx(() -> state.selection().get().path().toString());
    }

    private Point2D at(double x, double y) {
        return chart().localToScreen(x, y);
    }

    private Node chart() {
        settle();
        return lookup(".tree-chart").query();
    }
}
