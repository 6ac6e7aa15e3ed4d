package dev.memtally.ui.attach;

import dev.memtally.live.UnsavedRecordings;
import dev.memtally.live.adb.Adb;
import dev.memtally.live.adb.AdbLocator;
import dev.memtally.live.adb.Device;
import dev.memtally.live.adb.UndoList;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * What attaching needs of the user's computer.
 *
 * @param adb looks for adb, which may take a moment
 */
public record Machine(UnsavedRecordings recordings, Supplier<Optional<Adb>> adb, Function<Device, UndoList> undoLists) {
    /** Nothing is read, written or run until it is used. */
    public static Machine ofUser() {
        return new Machine(
                UnsavedRecordings.ofUser(),
                () -> AdbLocator.ofThisMachine().find().map(Adb::at),
                UndoList::of);
    }
}
