package dev.memtally.ui.export;

import dev.memtally.format.InputException;
import dev.memtally.model.Capture;
import dev.memtally.model.Tree;
import dev.memtally.report.DiffReport;
import dev.memtally.report.OutputFile;
import dev.memtally.report.export.FoldedStacks;
import dev.memtally.report.html.HtmlReport;
import dev.memtally.ui.compare.Sides;
import dev.memtally.ui.state.Shown;
import dev.memtally.ui.widgets.Pictures;
import dev.memtally.ui.workspace.CaptureTab;
import dev.memtally.ui.workspace.Workspace;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import org.apache.commons.io.function.IOConsumer;

/** Asks where to save something, and saves it in the background. It never overwrites the input of an open capture. */
public final class Exporting {
    private final Workspace workspace;

    public Exporting(Workspace workspace) {
        this.workspace = workspace;
    }

    public void save(CaptureTab tab, Export export) {
        Capture capture = tab.capture();
        save(tab, export.suffix(), file -> OutputFile.write(export.of(capture), file));
    }

    /** The tree that is selected, for flame graph tools. */
    public void saveFoldedStacks(CaptureTab tab) {
        Shown shown = tab.state().shown().get();
        Optional<Tree> tree = shown.tree().filter(any -> shown.view().addsUp(shown.metric()));
        if (tree.isEmpty()) {
            workspace
                    .notices()
                    .error(
                            "Only figures that add up from children to parents can be folded. Choose another view or metric.");
            return;
        }
        save(
                tab,
                "-" + shown.view().id() + ".folded",
                file -> OutputFile.write(FoldedStacks.of(tree.get(), shown.view(), shown.metric()), file));
    }

    public void saveComparison(CaptureTab tab, Sides sides) {
        save(
                tab,
                "-comparison.html",
                file -> OutputFile.write(HtmlReport.of(DiffReport.of(sides.before(), sides.after())), file));
    }

    public void savePicture(CaptureTab tab, Scene window) {
        Image picture = window.snapshot(null);
        save(tab, ".png", file -> {
            var png = new ByteArrayOutputStream();
            Pictures.writePng(picture, png);
            OutputFile.write(png.toByteArray(), file);
        });
    }

    private void save(CaptureTab tab, String suffix, IOConsumer<Path> writer) {
        String stem = tab.capture().name().replaceFirst("(?<=.)\\..*", "").replaceAll("[^\\w-]+", "-");
        List<Path> inputs = workspace.tabs().stream()
                .flatMap(each -> each.origin().inputs().stream())
                .toList();
        workspace
                .dialogs()
                .chooseDestination("Export", stem + suffix)
                .ifPresent(file -> workspace
                        .jobs()
                        .start(
                                "Saving " + file.getFileName(),
                                progress -> write(writer, file, inputs),
                                saved -> workspace.notices().done("Saved " + saved + ".")));
    }

    private static Path write(IOConsumer<Path> writer, Path file, List<Path> inputs) throws IOException {
        try {
            for (Path input : inputs) {
                if (OutputFile.wouldReplace(file, input)) {
                    throw new IOException("it is an input of an open capture");
                }
            }
            writer.accept(file);
            return file;
        } catch (IOException failure) {
            throw new IOException(file + " was not saved: " + InputException.causeOf(failure) + ".", failure);
        }
    }
}
