/**
 * The one classification of memory mappings. Traces, smaps, showmap and memdump all feed a {@link
 * dev.memtally.format.mappings.MappingsBuilder}, so that their trees can be compared with each other and with {@code
 * dumpsys meminfo}, whose classes these are.
 */
@NullMarked
package dev.memtally.format.mappings;

import org.jspecify.annotations.NullMarked;
