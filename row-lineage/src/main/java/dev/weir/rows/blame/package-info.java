/** Which version of a table made and changed each of its cells. */
@NullMarked
package dev.weir.rows.blame;

import org.jspecify.annotations.NullMarked;
