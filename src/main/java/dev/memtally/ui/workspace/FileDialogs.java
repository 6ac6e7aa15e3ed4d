package dev.memtally.ui.workspace;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Asks the user for files; an empty answer is a cancel. The system's dialogs do not exist without a display. */
public interface FileDialogs {
    List<Path> chooseFiles(String title);

    Optional<Path> chooseFile(String title);

    Optional<Path> chooseFolder(String title);

    Optional<Path> chooseDestination(String title, String suggestedName);
}
