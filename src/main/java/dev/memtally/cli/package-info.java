/** The command line: options, exit statuses and safe output. Each command is a few lines over the other packages. */
@NullMarked
package dev.memtally.cli;

import org.jspecify.annotations.NullMarked;
