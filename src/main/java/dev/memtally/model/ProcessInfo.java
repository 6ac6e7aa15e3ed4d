package dev.memtally.model;

import java.util.List;

/**
 * Who a process is.
 *
 * @param name its role or program, such as {@code Renderer}; empty if the input does not say
 * @param labels what tells it from others of that name, such as page titles
 * @param isRecorder whether it exists to record the capture, so that its memory is the cost of recording
 */
public record ProcessInfo(long pid, String name, List<String> labels, boolean isRecorder) {
    /** Stands where a pid is asked for and the whole capture is meant. */
    public static final long ALL = -1;

    public ProcessInfo {
        Limits.checkName(name);
        labels.forEach(Limits::checkName);
        labels = List.copyOf(labels);
    }

    public static ProcessInfo named(long pid, String name) {
        return new ProcessInfo(pid, name, List.of(), false);
    }

    /** {@code Renderer · Gallery}. */
    public String title() {
        if (pid == ALL) {
            return "All processes";
        }
        String role = name.isEmpty() ? "Process" : name;
        return labels.isEmpty() ? role : role + " · " + String.join(", ", labels);
    }

    /** {@code Renderer · Gallery 6030}. Pid 0 means that the input has none, and is left out. */
    public String titleWithPid() {
        return pid > 0 ? title() + " " + pid : title();
    }
}
