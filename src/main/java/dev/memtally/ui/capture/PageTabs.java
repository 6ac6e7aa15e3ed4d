package dev.memtally.ui.capture;

import dev.memtally.analysis.Views;
import dev.memtally.model.Capture;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.View;
import dev.memtally.ui.state.CaptureState;
import dev.memtally.ui.state.Latest;
import dev.memtally.ui.state.Page;
import dev.memtally.ui.state.Selection;
import dev.memtally.ui.widgets.Labels;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;

/** The strip that chooses the page: one tab for each view that the capture has, between those that all have. */
final class PageTabs extends TabPane {
    private final CaptureState state;
    private final Map<Page, Tab> ofPage = new EnumMap<>(Page.class);
    private final Map<View, Tab> ofView = new EnumMap<>(View.class);
    private final Latest listing = new Latest();
    private View mainView;
    private Set<View> views = Set.of();
    private boolean isUpdating;

    PageTabs(CaptureState state) {
        this.state = state;
        mainView = state.selection().get().view();
        setId("pages");
        setAccessibleText("Pages");
        setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
        setMinHeight(USE_PREF_SIZE);
        state.capture().subscribe(this::listViews);
        state.searchText().subscribe((old, text) -> refresh());
        state.selection().subscribe(at -> refresh());
    }

    void turn(int distance) {
        getSelectionModel()
                .select(Math.floorMod(
                        getSelectionModel().getSelectedIndex() + distance,
                        getTabs().size()));
    }

    private void listViews(Capture capture) {
        listing.submit(capture::views, found -> {
            if (views.isEmpty()) {
                mainView = state.selection().get().view();
            }
            views = found;
            refresh();
        });
    }

    private void refresh() {
        Selection at = state.selection().get();
        var wanted = new ArrayList<>(List.of(tabOf(Page.OVERVIEW, "Overview")));
        views.stream()
                .sorted(Comparator.comparing((View view) -> view != mainView)
                        .thenComparing(view -> view == View.GLOBAL)
                        .thenComparing(view -> view == View.OS)
                        .thenComparing(Comparator.naturalOrder()))
                .forEach(view -> wanted.add(tabOf(view)));
        wanted.add(tabOf(Page.SHARING, "Sharing"));
        wanted.add(tabOf(Page.COMPARE, "Compare"));
        if (at.page() == Page.SEARCH || !state.searchText().get().isEmpty()) {
            wanted.add(tabOf(Page.SEARCH, "Search"));
        }
        isUpdating = true;
        getTabs().retainAll(wanted);
        for (int index = 0; index < wanted.size(); index++) {
            if (!getTabs().contains(wanted.get(index))) {
                getTabs().add(index, wanted.get(index));
            }
        }
        Tab current = at.page() == Page.VIEW ? ofView.get(at.view()) : ofPage.get(at.page());
        if (current != null) {
            getSelectionModel().select(current);
        }
        isUpdating = false;
    }

    private Tab tabOf(Page page, String title) {
        return ofPage.computeIfAbsent(page, unseen -> tab(title, () -> state.select(at -> at.withPage(page))));
    }

    private Tab tabOf(View view) {
        return ofView.computeIfAbsent(view, unseen -> {
            Tab tab = tab(view.label(), () -> state.select(at -> inView(at, view)));
            tab.setTooltip(Labels.tooltip(view.explanation()));
            return tab;
        });
    }

    /** A view that only the whole capture has leaves the selected process. */
    private Selection inView(Selection at, View view) {
        Snapshot snapshot = state.shown().get().snapshot();
        Selection there = at.withView(view, at.view() == view && at.isBottomUp());
        boolean isOfWhole = snapshot.tree(at.pid(), view).isEmpty()
                && Views.partsOf(snapshot, ProcessInfo.ALL, view).equals(List.of(ProcessInfo.ALL));
        return isOfWhole ? there.withPid(ProcessInfo.ALL) : there;
    }

    private Tab tab(String title, Runnable onChosen) {
        var tab = new Tab(title);
        tab.setOnSelectionChanged(event -> {
            if (tab.isSelected() && !isUpdating) {
                onChosen.run();
            }
        });
        return tab;
    }
}
