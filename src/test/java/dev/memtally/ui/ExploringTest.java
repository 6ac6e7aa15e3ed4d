package dev.memtally.ui;

import static dev.memtally.testing.Inputs.SAMPLES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.memtally.model.NodePath;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.View;
import dev.memtally.ui.state.Page;
import dev.memtally.ui.theme.Theme;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.scene.Node;
import javafx.scene.control.TabPane;
import javafx.scene.control.TreeTableRow;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.testfx.util.WaitForAsyncUtils;

class ExploringTest extends WindowTest {
    /** A page in it keeps 4 MiB more at each of eight dumps. */
    private static final Path LEAK = SAMPLES.resolve("chromium-leak.pftrace.gz");

    @Test
    void theFirstFindingLeadsToTheLeakingNodeAndBackLeadsHome() {
        followTheLeak();

        assertThat(textsIn("#breadcrumb")).endsWith("array_buffer");
        assertThat(selectedRow()).contains("32.0 MiB", "+28.0 MiB");
        assertThat(textsIn("#details")).contains("33,554,432 B");

        keys(KeyCode.ALT, KeyCode.LEFT);
        assertThat(state().selection().get().page()).isEqualTo(Page.OVERVIEW);
        assertThat(state().selection().get().pid()).isEqualTo(ProcessInfo.ALL);
        keys(KeyCode.ALT, KeyCode.RIGHT);
        assertThat(textsIn("#breadcrumb")).endsWith("array_buffer");
    }

    @Test
    void selectionExpansionAndSortSurviveAStepInTimeAndAChangeOfProcess() {
        followTheLeak();
        click("#tree-table", "Name");

        keys(KeyCode.F7);
        click("#processes", "Browser");
        click("#processes", "6030");

        assertThat(textsIn("#tree-table")).contains("Name ↑");
        assertThat(selectedRow()).contains("28.0 MiB", "+24.0 MiB");
    }

    @Test
    void inASmallWindowColumnsGiveWayToTheNames() {
        open(SAMPLES.resolve("chromium-heap.json"));
        click("#pages", "Heap");

        assertThat(textsIn("#tree-table")).contains("Name", "Since baseline").doesNotContain("Objects");
    }

    @Test
    void sharedSegmentsAreListedByTheirSize() {
        open(LEAK);
        click("#pages", "Shared segments");

        assertThat(textsIn("#tree-table")).contains("Size ↓");
    }

    @Test
    void aCrumbLeadsUpTheTree() {
        followTheLeak();
        click("#breadcrumb", "partition_alloc");

        assertThat(selectedRow()).contains("partition_alloc", "32.6 MiB");
    }

    @Test
    void aFileIsComparedWithOnlyIfItWasChosenForThat() {
        open(SAMPLES.resolve("smaps-series"));
        keys(KeyCode.SHORTCUT, KeyCode.D);
        open(SAMPLES.resolve("cobalt-4k.json"));
        keys(KeyCode.CONTROL, KeyCode.TAB);
        assertThat(textsIn(".compare-pane")).contains("Against the baseline");

        picks.add(SAMPLES.resolve("memreport.csv"));
        click("#toolbar", "Compare…");
        assertThat(textsIn(".compare-pane")).contains("Against memreport.csv");
    }

    @Test
    void aNewCaptureTakesTheKeyboard() {
        open(LEAK);
        keys(KeyCode.DOWN);

        assertThat(state().selection().get().pid()).isEqualTo(5934);
    }

    @Test
    void aListOfProcessesIsRankedByItsOtherMeasures() throws IOException {
        open(Files.writeString(folder.resolve("procrank"), """
                  PID       Vss      Rss      Pss      Uss  cmdline
                  100   900000K    9216K    2048K    1024K  wide
                  200   800000K    8192K    7168K    6144K  heavy
                """));

        assertThat(textsIn("#overview .rankings")).startsWith("TOP PROCESSES · PSS", "heavy 200", "7.0 MiB");
    }

    @Test
    void thePanesKeepTheirSharesWhenTheWindowShrinks() throws TimeoutException {
        open(SAMPLES.resolve("cobalt-4k.json"));
        Region processes = lookup("#processes").query();
        double before = processes.getWidth();

        resizeTo(1590);
        resizeTo(1280);

        assertThat(processes.getWidth()).isCloseTo(before, within(2.0));
    }

    /** The scene hears of a new size only when the platform has applied it. */
    private void resizeTo(double width) throws TimeoutException {
        act(() -> stage.setWidth(width));
        WaitForAsyncUtils.waitFor(
                30, TimeUnit.SECONDS, () -> Fx.call(() -> stage.getScene().getWidth() == width));
        settle();
    }

    @Test
    void theKeyboardWalksAndOpensTheTree() {
        open(SAMPLES.resolve("fuchsia-device.json"));
        keys(KeyCode.SHORTCUT, KeyCode.T);
        act(() -> state().selectPath(NodePath.of("Linux apps")));

        keys(KeyCode.RIGHT);
        keys(KeyCode.DOWN);
        assertThat(state().selection().get().path().names())
                .startsWith("Linux apps")
                .hasSizeGreaterThan(1);

        keys(KeyCode.LEFT);
        keys(KeyCode.LEFT);
        keys(KeyCode.DOWN);
        assertThat(state().selection().get().path().names()).startsWith("Storage");
    }

    @Test
    void theArrowKeysGoOnFromTheNodeThatAFindingLedTo() {
        followTheLeak();
        keys(KeyCode.SHORTCUT, KeyCode.T);

        keys(KeyCode.DOWN);
        assertThat(selectedRow()).contains("buffer / buckets");

        keys(KeyCode.DOWN);
        assertThat(selectedRow()).contains("3 more");
        keys(KeyCode.RIGHT);
        assertThat(textsIn("#tree-table")).doesNotContain("3 more");
    }

    @Test
    void aSubtreeCopiesAsText() {
        followTheLeak();
        keys(KeyCode.SHORTCUT, KeyCode.T);

        keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.C);

        assertThat(onFx(() -> Clipboard.getSystemClipboard().getString()).lines())
                .hasSizeGreaterThan(1)
                .first()
                .asString()
                .contains("32.0 MiB", "array_buffer", "6030");
    }

    @Test
    void theFilterNarrowsTheProcesses() {
        open(SAMPLES.resolve("fuchsia-device.json"));

        clickOn("#process-filter").write("netst");

        assertThat(textsIn("#processes"))
                .contains("All processes", "netstack3.cm")
                .doesNotContain("scenic.cm");
    }

    @Test
    void aFigureThatTheInputLacksIsADashWithTheReason() {
        open(SAMPLES.resolve("cobalt-4k.json"));

        click("#pages", "System");

        assertThat(textsIn("#figures"))
                .containsSequence("Shared", "–")
                .anyMatch(text -> text.contains("no split into private and shared"));
    }

    @Test
    void aMomentWithoutTheViewSaysSo() {
        open(LEAK);
        act(() -> state().select(at -> at.withView(View.MAPPINGS, false).withStep(3)));

        assertThat(textsIn(".capture")).contains("No Mappings data at this moment");
    }

    @Test
    void emptyingTheSearchLeadsBackToThePageItLeft() {
        followTheLeak();

        keys(KeyCode.SHORTCUT, KeyCode.F);
        write("v8");
        assertThat(state().selection().get().page()).isEqualTo(Page.SEARCH);
        keys(KeyCode.ESCAPE);

        assertThat(state().selection().get().page()).isEqualTo(Page.VIEW);
    }

    /** The base class fails on any CSS warning. */
    @ParameterizedTest
    @ValueSource(strings = {"chromium-heap.json", "angle-leak.log", "android-bugreport.txt"})
    void everyPageShowsInBothThemes(String sample) {
        open(SAMPLES.resolve(sample));
        TabPane pages = lookup("#pages").query();

        for (Theme theme : Theme.values()) {
            act(theme::apply);
            for (int page = 0; page < pages.getTabs().size(); page++) {
                int index = page;
                act(() -> pages.getSelectionModel().select(index));
                assertThat(pages.getSelectionModel().getSelectedIndex()).isEqualTo(index);
            }
        }
    }

    private List<String> selectedRow() {
        Node row = lookup((Node node) -> node instanceof TreeTableRow<?> each && each.isSelected() && each.isVisible())
                .query();
        return onFx(() -> Fx.textsIn(row, "*"));
    }

    private void followTheLeak() {
        open(LEAK);
        clickOn("#overview .finding");
        settle();
    }
}
