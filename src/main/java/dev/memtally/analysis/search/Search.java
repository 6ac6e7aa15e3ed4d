package dev.memtally.analysis.search;

import dev.memtally.analysis.Views;
import dev.memtally.model.Capture;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import java.util.List;

/**
 * The result of a search in one snapshot. It takes one pass over the nodes.
 *
 * @param processes those whose name or labels match
 * @param views those with any match. Their totals are of the same bytes, and are never added
 */
public record Search(List<ProcessInfo> processes, List<ViewMatches> views) {

    /** Lists at most {@code maxListed} matches of a view. Counts and totals are of all. */
    public static Search of(Capture capture, Snapshot snapshot, Query query, int maxListed) {
        List<ProcessInfo> processes = snapshot.pids().stream()
                .map(capture::process)
                .filter(process -> query.matches(process.name())
                        || process.labels().stream().anyMatch(query::matches))
                .toList();
        List<ViewMatches> views = Views.available(snapshot, ProcessInfo.ALL).stream()
                .map(view -> new ViewSearch(snapshot, view, maxListed).find(query))
                .filter(matches -> matches.count() > 0)
                .toList();
        return new Search(processes, views);
    }

    public boolean isEmpty() {
        return processes.isEmpty() && views.isEmpty();
    }
}
