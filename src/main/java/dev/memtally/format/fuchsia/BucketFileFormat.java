package dev.memtally.format.fuchsia;

import dev.memtally.format.Format;
import dev.memtally.format.Head;
import dev.memtally.format.Input;
import dev.memtally.format.InputException;
import dev.memtally.model.Capture;

/** A file of bucket definitions. It has no figures, so it is of use only beside a capture. */
public final class BucketFileFormat implements Format {
    @Override
    public boolean recognises(Head head) {
        return head.hasJsonKey("[]name") && head.hasJsonKey("[]process", "[]vmo") && !head.hasJsonKey("[]ph");
    }

    @Override
    public Capture.Builder read(Input input) throws InputException {
        throw input.error("this holds Fuchsia bucket definitions, not a capture; open it together with a capture,"
                + " or name it with --buckets FILE");
    }
}
