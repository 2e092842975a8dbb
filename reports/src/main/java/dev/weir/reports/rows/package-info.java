/** Blame, trace and what-if over any store. {@link dev.weir.reports.rows.RowLineage} is the way in. */
@NullMarked
package dev.weir.reports.rows;

import org.jspecify.annotations.NullMarked;
