package dev.weir.decider.deferral;

/**
 * The stated standard uncertainty of a factor.
 *
 * @param u for a column, the root mean square over its cells
 * @param cells 1 for a scalar
 */
public record StatedUncertainty(double u, long cells) {
    public StatedUncertainty {
        if (!(u > 0 && Double.isFinite(u)) || cells < 1) {
            throw new IllegalArgumentException(
                    "An uncertainty must be a positive number for at least one cell, not " + u + " for " + cells);
        }
    }

    public static StatedUncertainty of(double u) {
        return new StatedUncertainty(u, 1);
    }
}
