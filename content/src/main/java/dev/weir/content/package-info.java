/**
 * Bytes on their way in and out: content-defined chunks, their hashes and compression, the packs that hold them, and
 * the files that they come from and go to.
 */
@NullMarked
package dev.weir.content;

import org.jspecify.annotations.NullMarked;
