/**
 * From bytes to the model. {@link dev.memtally.format.Opener} unwraps each input, lets the {@link
 * dev.memtally.format.Formats} recognise it by content, and joins what belongs together. Each family of formats has a
 * sub-package. May use {@code model}.
 */
@NullMarked
package dev.memtally.format;

import org.jspecify.annotations.NullMarked;
