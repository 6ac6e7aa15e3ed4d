package dev.memtally.ui.compare;

import dev.memtally.report.Subject;

/** The two moments of a comparison. */
public record Sides(Subject before, Subject after) {}
