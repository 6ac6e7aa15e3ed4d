package dev.memtally.format.fuchsia;

import java.util.function.Predicate;

/** A rule that claims the VMOs of certain names, held by processes of certain names. */
record BucketDefinition(String name, Predicate<String> process, Predicate<String> vmo) {}
