/**
 * Decides whether a rerun can matter. {@link dev.weir.decider.deferral.Decider} learns from the records of real runs
 * how far each metric follows its inputs, and defers only when every check agrees. Any doubt ends in a rerun.
 */
@NullMarked
package dev.weir.decider.deferral;

import org.jspecify.annotations.NullMarked;
