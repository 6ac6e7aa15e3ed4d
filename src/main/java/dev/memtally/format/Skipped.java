package dev.memtally.format;

import java.util.Optional;

/**
 * A file that could not be read. If it is in a folder or archive, the rest still opens, and says what was left out.
 *
 * @param format what it was recognised as, if anything
 */
public record Skipped(Source source, Optional<Format> format, InputException reason) {}
