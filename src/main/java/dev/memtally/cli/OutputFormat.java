package dev.memtally.cli;

/** The values of {@code --format}. */
enum OutputFormat {
    TEXT,
    JSON,
    HTML,
    TSV,
    CSV,
    FOLDED
}
