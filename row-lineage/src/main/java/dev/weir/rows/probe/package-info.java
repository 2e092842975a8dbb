/** Lineage of a command that declares nothing, found by rerunning it on some of its input rows. */
@NullMarked
package dev.weir.rows.probe;

import org.jspecify.annotations.NullMarked;
