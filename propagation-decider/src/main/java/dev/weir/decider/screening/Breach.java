package dev.weir.decider.screening;

import dev.weir.decider.screening.Finding.Rule;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * How a new value goes against what was stated of its factor.
 *
 * @param cause words that follow the factor's name
 */
record Breach(Rule rule, Supplier<String> cause) {
    /** In standard uncertainties. */
    private static final double LARGE_JUMP = 5;

    /** The old value and the uncertainty are NaN where they are not known. */
    static @Nullable Breach of(double old, double value, double u, Range range) {
        Slip slip = Math.abs(value - old) > LARGE_JUMP * Math.abs(u) ? Slip.between(old, value) : null;
        // Coming back into the stated range is the repair of a slip.
        if (slip != null && !(range.distanceTo(old) > 0 && range.distanceTo(value) == 0)) {
            return new Breach(
                    Rule.SLIP,
                    () -> "went from %s to %s, about %s its old value and far beyond its uncertainty of %s. %s"
                            .formatted(
                                    Words.number(old),
                                    Words.number(value),
                                    slip.inWords(),
                                    Words.number(u),
                                    slip.question()));
        }
        // An unchanged value was accepted with the version that brought it.
        if (value != old && range.distanceTo(value) > 0) {
            return new Breach(
                    Rule.STATED_RANGE,
                    () -> "is %s, outside its stated range of %s.".formatted(Words.number(value), range.inWords()));
        }
        return null;
    }
}
