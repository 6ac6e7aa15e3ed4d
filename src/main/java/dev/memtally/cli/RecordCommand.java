package dev.memtally.cli;

import dev.memtally.live.LiveSource;
import dev.memtally.live.devtools.DevToolsSource;
import dev.memtally.live.follow.FollowedPath;
import dev.memtally.live.follow.StandardInput;
import dev.memtally.live.local.LocalSource;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Record a device, a browser or local processes into a folder, until Ctrl-C.",
        footer = {
            "  memtally record adb --package com.example.game -o level1",
            "  memtally record devtools --port 9222 -o playback --duration 600",
            "  memtally record local --pid 4321 -o server --interval 10",
            "  adb logcat | memtally record follow - -o game"
        })
final class RecordCommand extends Subcommand {
    @Parameters(
            index = "0",
            paramLabel = "SOURCE",
            completionCandidates = Sources.class,
            description = "One of ${COMPLETION-CANDIDATES}.")
    String kind = "";

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "PATH",
            description = "For follow: a growing log, a folder that fills, or - for a piped log.")
    @Nullable
    String path;

    @Option(
            names = "--port",
            paramLabel = "N",
            converter = Values.Port.class,
            description = "For devtools: the browser's port; on this machine, 9222 unless given.")
    @Nullable
    Integer port;

    @Option(
            names = "--pid",
            arity = "1..*",
            split = ",",
            paramLabel = "N",
            converter = Values.Count.class,
            description = "For local: a process, with its descendants.")
    List<Integer> pids = List.of();

    @Mixin
    DeviceOptions device = new DeviceOptions();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "DIR",
            description = "A new or empty folder for the recording.")
    String folder = "";

    @Option(
            names = "--duration",
            paramLabel = "SECONDS",
            converter = Values.Seconds.class,
            description = "Stop after this time.")
    @Nullable
    Duration duration;

    @Option(
            names = "--interval",
            paramLabel = "SECONDS",
            converter = Values.Seconds.class,
            description = "The time between dumps; each source has its own default.")
    @Nullable
    Duration interval;

    @Override
    Status run(Console console) {
        kind = kind.toLowerCase(Locale.ROOT);
        allowOnlyFor("follow", path != null, "A PATH");
        allowOnlyFor("devtools", port != null, "--port");
        allowOnlyFor("local", !pids.isEmpty(), "--pid");
        allowOnlyFor("adb", device.app != null, "--package");
        allowOnlyFor("devtools", device.socket != null, "--socket");
        allowOnlyFor("adb", device.areGiven() && !kind.equals("devtools"), "A device");
        LiveSource source = source(console);
        if (interval != null && source.usualInterval().isEmpty()) {
            throw new CommandException("'record " + kind + "' takes no dumps, so it has no --interval.");
        }
        return new Recorder(console, Path.of(folder))
                .record(source, Optional.ofNullable(interval), Optional.ofNullable(duration));
    }

    private LiveSource source(Console console) {
        return switch (kind) {
            case "adb" -> device.adb(console);
            case "devtools" ->
                device.areGiven()
                        ? device.devTools(port)
                        : new DevToolsSource(port != null ? port : DevToolsSource.DEFAULT_PORT);
            case "local" -> local();
            case "follow" -> followed(console);
            default ->
                throw new CommandException("There is no source called '" + kind + "'. Choose from "
                        + String.join(", ", new Sources()) + ".");
        };
    }

    private LiveSource local() {
        if (pids.isEmpty()) {
            throw new CommandException("'record local' needs --pid, to say which process.");
        }
        return new LocalSource(pids.stream().map(Long::valueOf).distinct().toList());
    }

    private LiveSource followed(Console console) {
        if (path == null) {
            throw new CommandException("'record follow' needs a file, a folder, or - for standard input.");
        }
        return path.equals("-") ? StandardInput.log(console.in()) : new FollowedPath(Path.of(path));
    }

    private void allowOnlyFor(String owner, boolean isGiven, String what) {
        if (isGiven && !kind.equals(owner) && Sources.ALL.contains(kind)) {
            throw new CommandException(what + " is for 'record " + owner + "', not 'record " + kind + "'.");
        }
    }

    static final class Sources implements Iterable<String> {
        static final List<String> ALL = List.of("adb", "devtools", "local", "follow");

        @Override
        public Iterator<String> iterator() {
            return ALL.iterator();
        }
    }
}
