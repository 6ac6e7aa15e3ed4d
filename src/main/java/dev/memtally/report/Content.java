package dev.memtally.report;

import java.io.IOException;
import java.io.Writer;

/** Something that is ready to be written, and streams as it is. */
@FunctionalInterface
public interface Content {
    /** Neither flushes nor closes the writer. */
    void writeTo(Writer out) throws IOException;
}
