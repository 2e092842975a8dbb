/**
 * Holds an update that looks wrong, judged against the last accepted version alone.
 * Start at {@link dev.weir.decider.screening.Screening}.
 */
@NullMarked
package dev.weir.decider.screening;

import org.jspecify.annotations.NullMarked;
