package dev.memtally.analysis.diff;

import dev.memtally.model.ProcessInfo;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The same process on the two sides. At least one of them has it. */
public record ProcessPair(Optional<ProcessInfo> before, Optional<ProcessInfo> after) {
    /** The whole capture. */
    public static final ProcessPair ALL =
            of(ProcessInfo.named(ProcessInfo.ALL, ""), ProcessInfo.named(ProcessInfo.ALL, ""));

    static ProcessPair of(ProcessInfo before, ProcessInfo after) {
        return new ProcessPair(Optional.of(before), Optional.of(after));
    }

    public Presence presence() {
        return Presence.of(before.isPresent(), after.isPresent());
    }

    /** As the new side has it, unless it is gone. */
    public ProcessInfo latest() {
        return after.or(() -> before).orElseThrow();
    }

    /** {@code Renderer · Gallery 6030}, or across runs {@code Renderer · Gallery 6408 → 6030}. */
    public String title() {
        ProcessInfo latest = latest();
        ProcessInfo first = before.orElse(latest);
        String title = (latest.name().isEmpty()
                                || (latest.labels().isEmpty() && !first.labels().isEmpty())
                        ? first
                        : latest)
                .title();
        String pids = Stream.of(first.pid(), latest.pid())
                .filter(pid -> pid > 0)
                .distinct()
                .map(String::valueOf)
                .collect(Collectors.joining(" → "));
        return pids.isEmpty() ? title : title + " " + pids;
    }
}
