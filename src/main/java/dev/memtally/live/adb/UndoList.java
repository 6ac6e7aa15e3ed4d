package dev.memtally.live.adb;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.memtally.live.DataFolder;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The commands that undo a device's set-up, newest first. They are kept in a file, as the changes outlast the app. */
public final class UndoList {
    private static final String HEADER = "# memtally undo list, version 1";

    private final Path file;

    public UndoList(Path folder, String serial) {
        file = folder.resolve("undo-" + URLEncoder.encode(serial, UTF_8) + ".txt");
    }

    public static UndoList of(Device device) {
        return new UndoList(DataFolder.ofUser().resolve("devices"), device.serial());
    }

    public List<ShellCommand> commands() throws IOException {
        List<String> lines = Files.exists(file) ? Files.readAllLines(file) : List.of(HEADER);
        if (lines.indexOf(HEADER) != 0) {
            throw new AdbException(file + " is damaged or from a later Memtally. Undo the set-up there, or delete it.");
        }
        return lines.stream().skip(1).map(ShellCommand::new).toList();
    }

    void add(ShellCommand command) throws IOException {
        write(Stream.concat(Stream.of(command), commands().stream()).toList());
    }

    void removeFirst() throws IOException {
        write(commands().stream().skip(1).toList());
    }

    private void write(List<ShellCommand> commands) throws IOException {
        if (commands.isEmpty()) {
            Files.deleteIfExists(file);
            return;
        }
        Files.createDirectories(file.getParent());
        Path draft = file.resolveSibling(file.getFileName() + ".new");
        Files.write(
                draft,
                Stream.concat(Stream.of(HEADER), commands.stream().map(ShellCommand::text))
                        .toList());
        Files.move(draft, file, ATOMIC_MOVE);
    }
}
