package dev.weir.decider.sensitivity;

import org.apache.commons.math3.distribution.NormalDistribution;

/** The standard normal distribution. */
final class Gaussian {
    // Nothing is sampled from it, so it needs no generator, and the default one would read the clock.
    private static final NormalDistribution STANDARD = new NormalDistribution(null, 0, 1);
    private static final double TAIL = 1e-15;

    private Gaussian() {}

    /** Finite even at 0 and 1, to which a far tail rounds. */
    static double quantile(double probability) {
        return STANDARD.inverseCumulativeProbability(Math.clamp(probability, TAIL, 1 - TAIL));
    }

    static double probabilityBelow(double z) {
        return STANDARD.cumulativeProbability(z);
    }

    static double density(double z) {
        return STANDARD.density(z);
    }
}
