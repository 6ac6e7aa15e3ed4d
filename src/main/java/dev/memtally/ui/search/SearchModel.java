package dev.memtally.ui.search;

import dev.memtally.analysis.search.Search;
import dev.memtally.analysis.search.ViewMatches;
import dev.memtally.model.NodePath;
import dev.memtally.model.NodeRef;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Tree;
import dev.memtally.model.Unit;
import dev.memtally.ui.results.ResultRow;
import dev.memtally.ui.results.Tone;
import dev.memtally.ui.results.Value;
import dev.memtally.ui.state.CaptureState;
import dev.memtally.ui.state.Latest;
import dev.memtally.ui.state.Page;
import dev.memtally.ui.state.Shown;
import dev.memtally.ui.theme.Swatch;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Searches the selected moment as the user types. */
final class SearchModel {
    private static final int MAX_LISTED = 1000;

    /** Without rows, the summary says why. */
    record Results(String summary, List<ResultRow<NodeRef>> rows) {}

    private final CaptureState state;
    private final Latest work = new Latest();
    private final ObjectProperty<Results> results = new SimpleObjectProperty<>(new Results("", List.of()));

    SearchModel(CaptureState state) {
        this.state = state;
        state.isOn(Page.SEARCH).subscribe(isOn -> load());
        state.shown().subscribe((old, shown) -> load());
        state.searchText().subscribe((old, text) -> load());
        state.searchIsRegex().subscribe((was, is) -> load());
    }

    ObservableValue<Results> results() {
        return results;
    }

    private void load() {
        if (state.selection().get().page() == Page.SEARCH) {
            Shown shown = state.shown().get();
            SearchTerms terms = SearchTerms.of(state);
            work.submit(() -> search(shown, terms), results::set);
        }
    }

    private static Results search(Shown shown, SearchTerms terms) {
        Search search;
        try {
            search = Search.of(shown.capture(), shown.snapshot(), terms.query(), MAX_LISTED);
        } catch (IllegalArgumentException wrong) {
            return new Results(String.valueOf(wrong.getMessage()), List.of());
        }
        var rows = new ArrayList<ResultRow<NodeRef>>();
        if (!search.processes().isEmpty()) {
            rows.add(ResultRow.<NodeRef>of("processes", Value.text("Processes", Tone.STRONG))
                    .withChildren(true, () -> ResultRow.each(search.processes(), process -> rowOf(shown, process))));
        }
        search.views().forEach(matches -> rows.add(rowOf(shown, matches)));
        long count = search.processes().size()
                + search.views().stream().mapToLong(ViewMatches::count).sum();
        return new Results(
                (count == 0 ? "No matches" : matches(count)) + " for “" + terms.text() + "” at the selected moment",
                rows);
    }

    private static ResultRow<NodeRef> rowOf(Shown shown, ProcessInfo process) {
        return ResultRow.<NodeRef>of(process.pid(), Value.text(process.titleWithPid(), Tone.LINK))
                .leadingTo(new NodeRef(process.pid(), shown.view(), NodePath.ROOT));
    }

    private static ResultRow<NodeRef> rowOf(Shown shown, ViewMatches matches) {
        String listed =
                matches.count() > MAX_LISTED ? ", the largest " + Unit.COUNT.format(MAX_LISTED) + " listed" : "";
        String basis = matches.totalBytes().isPresent() ? ", counted once" : ", does not add up";

        return ResultRow.<NodeRef>of(
                        matches.view(),
                        Value.text(matches.view().label() + ": " + matches(matches.count()) + listed, Tone.STRONG),
                        Value.text(matches.view().labelOf(matches.metric()) + basis, Tone.MUTED),
                        Value.bytes(matches.totalBytes().orElse(Tree.ABSENT)))
                .withChildren(true, () -> rowsOf(shown, matches));
    }

    private static List<ResultRow<NodeRef>> rowsOf(Shown shown, ViewMatches matches) {
        return ResultRow.each(
                matches.largest(),
                match -> ResultRow.<NodeRef>of(
                                match.node(),
                                Value.text(match.name(), Tone.LINK),
                                Value.text(matches.holderOf(match, shown.capture()), Tone.PLAIN),
                                Value.bytes(match.bytes()),
                                Value.bar(
                                        Swatch.AMOUNT,
                                        match.bytes(),
                                        matches.largest().get(0).bytes()))
                        .leadingTo(match.node()));
    }

    private static String matches(long count) {
        return Unit.COUNT.format(count) + (count == 1 ? " match" : " matches");
    }
}
