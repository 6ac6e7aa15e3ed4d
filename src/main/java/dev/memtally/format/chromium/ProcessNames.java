package dev.memtally.format.chromium;

import dev.memtally.model.ProcessInfo;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a trace says about who its processes are. It may say so anywhere, many times, or never. */
public final class ProcessNames {
    private final Map<Long, String> names = new HashMap<>();
    private final Map<Long, String> commandLines = new HashMap<>();
    private final Map<Long, Set<String>> labels = new HashMap<>();

    public void name(long pid, String name) {
        if (!name.isEmpty()) {
            names.put(pid, name);
        }
    }

    public void label(long pid, String label) {
        if (!label.isEmpty()) {
            labels.computeIfAbsent(pid, unused -> new LinkedHashSet<>()).add(label);
        }
    }

    /** Names a process that has no other name. */
    public void commandLine(long pid, List<String> arguments) {
        if (!arguments.isEmpty()) {
            commandLines.put(pid, String.join(" ", arguments));
        }
    }

    void addAll(ProcessNames later) {
        names.putAll(later.names);
        commandLines.putAll(later.commandLines);
        for (Map.Entry<Long, Set<String>> process : later.labels.entrySet()) {
            for (String label : process.getValue()) {
                label(process.getKey(), label);
            }
        }
    }

    ProcessInfo describe(long pid) {
        String name = names.get(pid);
        String role = name != null ? Roles.ofName(name) : Roles.ofCommandLine(commandLines.getOrDefault(pid, ""));
        return new ProcessInfo(pid, role, List.copyOf(labels.getOrDefault(pid, Set.of())), role.equals(Roles.RECORDER));
    }
}
