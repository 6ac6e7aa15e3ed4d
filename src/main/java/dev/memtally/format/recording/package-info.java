/** The marks file, which is all that a recording adds to formats that other tools read too. */
@NullMarked
package dev.memtally.format.recording;

import org.jspecify.annotations.NullMarked;
