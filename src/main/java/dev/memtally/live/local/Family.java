package dev.memtally.live.local;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Some processes and all that descend from them, except this one. A member stays when its parent ends, and is not
 * mistaken for a later process with its pid.
 */
final class Family {
    private final Map<Long, ProcessHandle> members = new TreeMap<>();

    void add(ProcessHandle process) {
        members.put(process.pid(), process);
    }

    /** The members that run now, by rising pid. */
    List<Long> update() {
        members.values().removeIf(member -> !member.isAlive());
        List<ProcessHandle> eldest = members.values().stream()
                .filter(member -> member.parent()
                        .filter(parent -> members.containsKey(parent.pid()))
                        .isEmpty())
                .toList();
        eldest.stream()
                .flatMap(ProcessHandle::descendants)
                .filter(descendant -> !descendant.equals(ProcessHandle.current()))
                .forEach(this::add);
        return List.copyOf(members.keySet());
    }
}
