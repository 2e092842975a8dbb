package dev.weir.decider.factors;

import dev.weir.decider.screening.Range;
import dev.weir.decider.screening.Uncertainty;
import dev.weir.decider.sensitivity.Distribution;
import java.util.List;
import java.util.Optional;

/**
 * What the user has said about one factor.
 *
 * @param distribution of a scalar's value or, for a column, of an offset that all its cells share
 * @param breakpoints values of a scalar at which the steps change their behaviour
 */
public record Statement(
        Uncertainty uncertainty, Range range, Optional<Distribution> distribution, List<Double> breakpoints) {
    public static final Statement NOTHING =
            new Statement(new Uncertainty.Unstated(), Range.ANY, Optional.empty(), List.of());

    public Statement {
        breakpoints = List.copyOf(breakpoints);
    }

    public Statement withUncertainty(Uncertainty uncertainty) {
        return new Statement(uncertainty, range, distribution, breakpoints);
    }

    public Statement withRange(Range range) {
        return new Statement(uncertainty, range, distribution, breakpoints);
    }

    public Statement withDistribution(Distribution distribution) {
        return new Statement(uncertainty, range, Optional.of(distribution), breakpoints);
    }

    public Statement withBreakpoints(List<Double> breakpoints) {
        return new Statement(uncertainty, range, distribution, breakpoints);
    }
}
