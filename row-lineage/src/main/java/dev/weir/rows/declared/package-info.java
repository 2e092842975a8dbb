/** Lineage of an ordinary command, from what its author declares about equal key columns. */
@NullMarked
package dev.weir.rows.declared;

import org.jspecify.annotations.NullMarked;
