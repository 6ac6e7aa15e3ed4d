/**
 * The one model that every format is read into: a {@link dev.memtally.model.Capture} holds snapshots, and a snapshot
 * holds a {@link dev.memtally.model.Tree} for each process and view. All of it is immutable once built, and uses no
 * other package of ours.
 */
@NullMarked
package dev.memtally.model;

import org.jspecify.annotations.NullMarked;
