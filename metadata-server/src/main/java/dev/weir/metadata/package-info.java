/**
 * Orders all change in one hash-chained journal, and keeps the catalogue that maps names to objects as of any commit.
 * The catalogue and the targets follow the journal, and can be rebuilt from it.
 */
@NullMarked
package dev.weir.metadata;

import org.jspecify.annotations.NullMarked;
