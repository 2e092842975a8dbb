/**
 * Reads tables as people save them, and the numbers in JSON and YAML, and says what differs between two versions.
 * Start at {@link dev.weir.tables.Table}, {@link dev.weir.tables.Comparison} or {@link dev.weir.tables.Document}.
 */
@NullMarked
package dev.weir.tables;

import org.jspecify.annotations.NullMarked;
