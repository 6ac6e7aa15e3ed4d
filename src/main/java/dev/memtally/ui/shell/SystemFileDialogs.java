package dev.memtally.ui.shell;

import dev.memtally.ui.workspace.FileDialogs;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The platform's own dialogs. Each starts in the folder where the last one ended. */
public final class SystemFileDialogs implements FileDialogs {
    private final Window owner;
    private @Nullable File lastFolder;

    public SystemFileDialogs(Window owner) {
        this.owner = owner;
    }

    @Override
    public List<Path> chooseFiles(String title) {
        List<File> files = chooser(title).showOpenMultipleDialog(owner);
        return files == null
                ? List.of()
                : files.stream().flatMap(file -> chosen(file).stream()).toList();
    }

    @Override
    public Optional<Path> chooseFile(String title) {
        return chosen(chooser(title).showOpenDialog(owner));
    }

    @Override
    public Optional<Path> chooseFolder(String title) {
        var chooser = new DirectoryChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(startFolder());
        return chosen(chooser.showDialog(owner));
    }

    @Override
    public Optional<Path> chooseDestination(String title, String suggestedName) {
        FileChooser chooser = chooser(title);
        chooser.setInitialFileName(suggestedName);
        return chosen(chooser.showSaveDialog(owner));
    }

    private FileChooser chooser(String title) {
        var chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(startFolder());
        return chooser;
    }

    private @Nullable File startFolder() {
        return lastFolder != null && lastFolder.isDirectory() ? lastFolder : null;
    }

    private Optional<Path> chosen(@Nullable File file) {
        if (file != null) {
            lastFolder = file.getParentFile();
        }
        return Optional.ofNullable(file).map(File::toPath);
    }
}
