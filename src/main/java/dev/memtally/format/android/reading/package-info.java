/**
 * Where every tool's parser puts what it finds. An input has one report, and the report has the readings of each
 * tool, which become its snapshots.
 */
@NullMarked
package dev.memtally.format.android.reading;

import org.jspecify.annotations.NullMarked;
