package dev.memtally.format;

import dev.memtally.model.Capture;
import java.io.IOException;

/** One kind of input. Implementations hold no state, and are listed in {@link Formats}. */
public interface Format {
    /** Whether an input that starts so is of this kind. It never looks at a file's name. */
    boolean recognises(Head head);

    /**
     * Reads the input, reporting what it had to leave out to {@link Input#diagnostics}.
     *
     * @throws InputException if nothing in it is sound
     */
    Capture.Builder read(Input input) throws IOException;

    /** Whether it is one of several tools that look at a device side by side, whose files join by pid and time. */
    default boolean joinsOtherKinds() {
        return false;
    }

    /** Whether such a file declares that everything opened with it from its folder is one capture. */
    default boolean bindsItsFolder() {
        return false;
    }
}
