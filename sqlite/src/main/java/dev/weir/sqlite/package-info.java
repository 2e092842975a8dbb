/**
 * The index files behind targets, the catalogue and project folders: sorted tables that many processes share, and whose
 * every answer is checked. SQLite gives them transactions and crash safety.
 */
@NullMarked
package dev.weir.sqlite;

import org.jspecify.annotations.NullMarked;
