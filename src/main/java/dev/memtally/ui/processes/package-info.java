/** The list of processes, with how much of each is private and shared. */
@NullMarked
package dev.memtally.ui.processes;

import org.jspecify.annotations.NullMarked;
