/** A capture or a diff as one page that needs no network. The records hold what the templates show. */
@NullMarked
package dev.memtally.report.html;

import org.jspecify.annotations.NullMarked;
