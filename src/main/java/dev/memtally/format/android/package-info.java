/**
 * What the memory tools of Android and Linux print: smaps, showmap, procrank, dumpsys, DMA-BUF lists, memdump, and the
 * bug reports that hold several of them. {@link dev.memtally.format.android.ToolOutput} lists the plain text formats.
 * Each has a parser that is handed line after line, and puts what it finds into its tool's readings. To add a tool,
 * write its {@link dev.memtally.format.android.reading.ReportParser}, give it a constant there, and list that in {@link
 * dev.memtally.format.Formats}.
 */
@NullMarked
package dev.memtally.format.android;

import org.jspecify.annotations.NullMarked;
