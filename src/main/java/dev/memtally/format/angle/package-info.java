/**
 * ANGLE's GPU memory reports, in a logcat or bare. {@link dev.memtally.format.angle.AngleLogReader} serves files, bug
 * reports and live streams alike:
 *
 * <pre>
 * bytes ──> Chunk (cut at a line end, parsed on any core) ──> Messages ──> Apps (in order) ──> GpuLedger
 * </pre>
 */
@NullMarked
package dev.memtally.format.angle;

import org.jspecify.annotations.NullMarked;
