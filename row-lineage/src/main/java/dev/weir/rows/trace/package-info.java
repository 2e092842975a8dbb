/** Follows rows through many steps, over a graph of table versions that the caller supplies. */
@NullMarked
package dev.weir.rows.trace;

import org.jspecify.annotations.NullMarked;
