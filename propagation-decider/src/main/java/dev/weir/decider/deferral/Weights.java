package dev.weir.decider.deferral;

import java.time.Duration;

/**
 * The weighted sum of Lawabni et al.: {@code (sensitivity·|m| + uncertainty·s) / τ + cheap / T}, which must stay below
 * the threshold. Cost can only add to the sum, so no run is slow enough to buy extra tolerance.
 *
 * @param cheap at a threshold of 1, steps that take no longer than this always rerun
 */
public record Weights(double sensitivity, double uncertainty, Duration cheap, double threshold) {
    public static final Weights DEFAULT = new Weights(1.2, 2.5, Duration.ofSeconds(10), 1);

    public Weights {
        if (!(sensitivity >= 0 && uncertainty >= 0) || cheap.isNegative()) {
            throw new IllegalArgumentException(
                    "Weights must not be negative: " + sensitivity + ", " + uncertainty + ", " + cheap);
        }
        if (!(threshold > 0 && Double.isFinite(threshold))) {
            throw new IllegalArgumentException("The threshold must be a positive number, not " + threshold);
        }
    }

    double risk(Forecast forecast, double tolerance) {
        return (sensitivity * Math.abs(forecast.shift()) + uncertainty * forecast.spread()) / tolerance;
    }

    double cheapness(Duration cost) {
        return cheap.isZero() ? 0 : (double) cheap.toMillis() / Math.max(0, cost.toMillis());
    }
}
