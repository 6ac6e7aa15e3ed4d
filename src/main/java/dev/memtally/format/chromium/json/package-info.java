/**
 * Traces in the Trace Event format, old and present, and heaps saved without their event. From the outside in: {@code
 * JsonTraceReader} finds the array of events and cuts it up, an {@code EventRun} is one piece of it, and {@code
 * JsonEvents}, {@code JsonDumps} and {@code JsonAllocators} read an event, its dump and the dump's nodes.
 */
@NullMarked
package dev.memtally.format.chromium.json;

import org.jspecify.annotations.NullMarked;
