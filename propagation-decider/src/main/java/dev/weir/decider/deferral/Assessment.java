package dev.weir.decider.deferral;

import java.util.Optional;

/**
 * The numbers behind a decision, for one metric. A number that could not be worked out is NaN.
 *
 * @param shift m, the predicted move from the anchor's value
 * @param spread s, the standard uncertainty of that prediction
 * @param tolerance τ in the metric's own unit
 * @param threshold θ, as lowered by breaches
 * @param runs how many real runs the surrogate was fitted to
 * @param doubt the first check that failed for this metric
 */
public record Assessment(
        String metric,
        double shift,
        double spread,
        double tolerance,
        double weightedSum,
        double threshold,
        int runs,
        SequentialTest test,
        Optional<Doubt> doubt) {
    public String sentence() {
        return doubt.map(Doubt::sentence).orElseGet(() -> Wording.within(metric, shift, spread, tolerance, runs));
    }
}
