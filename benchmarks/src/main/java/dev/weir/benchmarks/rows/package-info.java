/** What the lineage of rows costs those who use it, and those who do not. */
@NullMarked
package dev.weir.benchmarks.rows;

import org.jspecify.annotations.NullMarked;
