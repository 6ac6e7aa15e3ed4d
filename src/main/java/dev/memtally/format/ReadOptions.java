package dev.memtally.format;

import java.util.Optional;

/**
 * What the user adds to an input.
 *
 * @param bucketDefinitions a JSON array of Fuchsia bucket definitions, used in place of a capture's own
 */
public record ReadOptions(Optional<Source> bucketDefinitions) {
    public static final ReadOptions DEFAULT = new ReadOptions(Optional.empty());
}
