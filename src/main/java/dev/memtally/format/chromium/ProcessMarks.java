package dev.memtally.format.chromium;

import dev.memtally.model.Mark;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;

/** Marks the dump in which a process first appears, and the first from which it is gone for good. */
final class ProcessMarks {
    private ProcessMarks() {}

    /** A partial dump says nothing about who is alive, and is passed over. */
    static List<Mark> of(List<GlobalDump> inTimeOrder, ProcessNames names) {
        List<GlobalDump> dumps = new ArrayList<>(inTimeOrder);
        dumps.removeIf(dump -> dump.isPartial() || !dump.listsAllProcesses() || dump.nanos() == ProcessDump.NO_TIME);
        Map<Long, Integer> firstSeen = new TreeMap<>();
        Map<Long, Integer> lastSeen = new HashMap<>();
        for (int at = 0; at < dumps.size(); at++) {
            for (long pid : dumps.get(at).pids()) {
                firstSeen.putIfAbsent(pid, at);
                lastSeen.put(pid, at);
            }
        }
        var marks = new ArrayList<Mark>();
        firstSeen.forEach((pid, first) -> {
            String title = names.describe(pid).titleWithPid();
            int gone = lastSeen.getOrDefault(pid, first) + 1;
            if (first > 0) {
                marks.add(mark(Mark.Kind.PROCESS_START, dumps.get(first), title + " has started"));
            }
            if (gone < dumps.size()) {
                marks.add(mark(Mark.Kind.PROCESS_END, dumps.get(gone), title + " has ended"));
            }
        });
        return marks;
    }

    private static Mark mark(Mark.Kind kind, GlobalDump dump, String text) {
        return new Mark(kind, dump.moment(), OptionalInt.empty(), text);
    }
}
