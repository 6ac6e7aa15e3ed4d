/** Makes captures of files: those of one kind into a series, and different kinds from one device by pid and time. */
@NullMarked
package dev.memtally.format.join;

import org.jspecify.annotations.NullMarked;
