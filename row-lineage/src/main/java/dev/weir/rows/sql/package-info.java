/**
 * SQL steps and their exact lineage. A step runs its query as written. A trace runs it again, rewritten so that every
 * row carries its polynomial, and trusts the result only where it agrees with the stored output.
 */
@NullMarked
package dev.weir.rows.sql;

import org.jspecify.annotations.NullMarked;
