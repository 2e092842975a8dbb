/**
 * The SQLite files behind targets, the catalogue and project folders. Each is an index that many processes share, and
 * that can be made again from other state.
 */
@NullMarked
package dev.weir.sqlite;

import org.jspecify.annotations.NullMarked;
