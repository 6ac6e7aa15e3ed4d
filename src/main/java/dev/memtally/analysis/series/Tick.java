package dev.memtally.analysis.series;

/** A labelled place on an axis. */
public record Tick(double position, String label) {}
