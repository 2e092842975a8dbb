/**
 * The bridge between files and the decider's numbers: what changed between two sets of inputs, what a metric reads,
 * and inputs with a factor moved for a trial run.
 */
@NullMarked
package dev.weir.decider.factors;

import org.jspecify.annotations.NullMarked;
