package dev.memtally.format;

import java.util.Optional;

/**
 * A file of a folder or archive that could not be read. The rest still opens, and says what was left out.
 *
 * @param format what it was recognised as, if anything
 */
public record Skipped(Source source, Optional<Format> format, InputException reason) {}
