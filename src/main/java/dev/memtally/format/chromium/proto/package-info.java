/**
 * Traces in Perfetto's protobuf form, read by field number and without generated classes. {@code PacketFrames} finds
 * where packets start, and {@code Packets} hands each packet's fields to the reader of that message.
 */
@NullMarked
package dev.memtally.format.chromium.proto;

import org.jspecify.annotations.NullMarked;
