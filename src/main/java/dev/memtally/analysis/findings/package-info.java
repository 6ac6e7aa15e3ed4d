/** What a capture has to say on opening: a few ranked sentences, each with a next step and a node to go to. */
@NullMarked
package dev.memtally.analysis.findings;

import org.jspecify.annotations.NullMarked;
