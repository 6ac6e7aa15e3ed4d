package dev.memtally.ui.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.memtally.format.InputException;
import dev.memtally.format.Opened;
import dev.memtally.format.Opener;
import dev.memtally.format.ReadOptions;
import dev.memtally.format.Source;
import dev.memtally.model.Capture;
import dev.memtally.model.Unit;
import dev.memtally.ui.state.CaptureState;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.input.Clipboard;

/** Every way of opening inputs into tabs. Reading happens in the background, and a failure changes no open tab. */
public final class Opening {
    private static final int MAX_FAILURES_TOLD = 3;

    private final Workspace workspace;

    public Opening(Workspace workspace) {
        this.workspace = workspace;
    }

    public void chooseFiles() {
        open(workspace.dialogs().chooseFiles("Open captures"));
    }

    /** Opens files to compare with, and leaves the tab in front where it is. */
    public void chooseFilesBehind(Consumer<CaptureState> onOpened) {
        openPaths(workspace.dialogs().chooseFiles("Open a capture to compare with"), tab -> {
            workspace.addBehind(tab);
            onOpened.accept(tab.state());
        });
    }

    public void chooseFolder() {
        workspace.dialogs().chooseFolder("Open a folder as one timeline").ifPresent(folder -> open(List.of(folder)));
    }

    public void openFiles(List<File> files) {
        try {
            open(files.stream().map(File::toPath).toList());
        } catch (InvalidPathException notAPath) {
            workspace.notices().error(notAPath.getInput() + ": not a name that a file can have here.");
        }
    }

    public void open(List<Path> paths) {
        openPaths(paths, workspace::add);
    }

    public void open(Source source) {
        openSources(List.of(source), workspace::add);
    }

    /** Opens copied or dragged files, or else the text itself. */
    public void paste(Clipboard clipboard) {
        if (clipboard.hasFiles()) {
            openFiles(clipboard.getFiles());
        } else if (clipboard.hasString() && !clipboard.getString().isBlank()) {
            open(Source.of("Pasted text", clipboard.getString().getBytes(UTF_8)));
        } else {
            workspace.notices().error("The clipboard holds neither text nor files.");
        }
    }

    public void reload(CaptureTab tab) {
        if (tab.origin() instanceof FileOrigin origin) {
            reread(tab, origin, origin.options());
        }
    }

    public void chooseBucketDefinitions(CaptureTab tab) {
        if (tab.origin() instanceof FileOrigin origin) {
            workspace
                    .dialogs()
                    .chooseFile("Load Fuchsia bucket definitions")
                    .ifPresent(file -> reread(tab, origin, new ReadOptions(Optional.of(Source.of(file)))));
        }
    }

    private void openPaths(List<Path> paths, Consumer<CaptureTab> place) {
        if (!paths.isEmpty()) {
            openSources(paths.stream().map(Source::of).toList(), place);
        }
    }

    private void openSources(List<Source> sources, Consumer<CaptureTab> place) {
        read(sources, ReadOptions.DEFAULT, (opened, took) -> {
            for (Capture capture : opened.captures()) {
                var origin = new FileOrigin(sources);
                origin.wasRead(capture, ReadOptions.DEFAULT, took);
                place.accept(new CaptureTab(new CaptureState(capture), origin));
            }
            if (opened.failures().isEmpty()) {
                rememberAsRecent(sources, opened);
            }
        });
    }

    /** One file of a series would not bring the series back, so only whole captures are remembered. */
    private void rememberAsRecent(List<Source> sources, Opened opened) {
        if (sources.size() <= opened.captures().size()) {
            sources.forEach(source -> source.file().ifPresent(workspace.settings()::addRecent));
        }
    }

    private void reread(CaptureTab tab, FileOrigin origin, ReadOptions options) {
        read(
                origin.sources(),
                options,
                (opened, took) -> successorOf(tab.capture(), opened.captures()).ifPresent(capture -> {
                    origin.wasRead(capture, options, took);
                    tab.state().replace(capture);
                }));
    }

    /** The inputs may have opened as several captures, and a series may have changed its name as it grew. */
    private static Optional<Capture> successorOf(Capture old, List<Capture> reread) {
        List<Capture> ofKind =
                reread.stream().filter(each -> each.kind().equals(old.kind())).toList();
        return reread.stream()
                .filter(each -> each.name().equals(old.name()) && (reread.size() == 1 || ofKind.contains(each)))
                .findFirst()
                .or(() -> ofKind.size() == 1 ? Optional.of(ofKind.get(0)) : Optional.empty());
    }

    private void read(List<Source> sources, ReadOptions options, BiConsumer<Opened, Duration> onOpened) {
        record Timed(Opened opened, Duration took) {}
        String what = sources.size() == 1 ? sources.get(0).fileName() : Unit.countOf(sources.size(), "file");
        workspace.notices().dismiss();
        workspace
                .jobs()
                .start(
                        "Opening " + what,
                        progress -> {
                            long start = System.nanoTime();
                            Opened opened = new Opener(options, progress).open(sources);
                            return new Timed(opened, Duration.ofNanos(System.nanoTime() - start));
                        },
                        result -> {
                            tell(result.opened.failures());
                            onOpened.accept(result.opened, result.took);
                        });
    }

    private void tell(List<InputException> failures) {
        if (failures.isEmpty()) {
            return;
        }
        String first = failures.stream()
                .limit(MAX_FAILURES_TOLD)
                .map(InputException::getMessage)
                .collect(Collectors.joining("\n"));
        int untold = failures.size() - MAX_FAILURES_TOLD;
        workspace.notices().error(untold > 0 ? first + "\n" + untold + " more could not be read." : first);
    }
}
