/**
 * Joins the decider's pure functions to the store: it gives them stored bytes to read, and keeps what they learn as
 * rulings.
 */
@NullMarked
package dev.weir.engine.evidence;

import org.jspecify.annotations.NullMarked;
