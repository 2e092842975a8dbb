/**
 * Propagation. Staleness is computed from committed state alone; a wave pins that state, runs what is stale in
 * dependency order, and publishes the results in batches.
 */
@NullMarked
package dev.weir.engine;

import org.jspecify.annotations.NullMarked;
