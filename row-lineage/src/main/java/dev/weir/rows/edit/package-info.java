/** The changes to a table that a what-if replay starts from. */
@NullMarked
package dev.weir.rows.edit;

import org.jspecify.annotations.NullMarked;
