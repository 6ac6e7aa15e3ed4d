/** The pieces that the tools' text is made of: lines, words, columns of KiB, and CSV as spreadsheets save it. */
@NullMarked
package dev.memtally.format.android.text;

import org.jspecify.annotations.NullMarked;
