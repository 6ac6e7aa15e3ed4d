package dev.memtally.ui.gpu;

import java.util.OptionalLong;

/** What a row of the GPU pane belongs to: a run, by its index, and perhaps a line of the log. */
record LogPlace(int run, OptionalLong lineNumber) {}
