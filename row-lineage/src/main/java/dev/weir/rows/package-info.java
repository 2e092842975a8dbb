/** Lineage below the file: how rows are named, and the answers that every kind of step gives about them. */
@NullMarked
package dev.weir.rows;

import org.jspecify.annotations.NullMarked;
