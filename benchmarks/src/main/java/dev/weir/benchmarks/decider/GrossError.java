package dev.weir.benchmarks.decider;

import org.apache.commons.math3.random.RandomGenerator;

/** A slip injected into one value of one version. The next version no longer has it. */
enum GrossError {
    TIMES_1000,
    OVER_1000,
    TIMES_10,
    SIGN,
    SENTINEL,
    UNCERTAINTY_TIMES_10;

    static GrossError draw(RandomGenerator random) {
        return values()[random.nextInt(values().length)];
    }

    double spoil(double value) {
        return switch (this) {
            case TIMES_1000 -> value * 1000;
            case OVER_1000 -> value / 1000;
            case TIMES_10 -> value * 10;
            case SIGN -> -value;
            case SENTINEL -> -999;
            case UNCERTAINTY_TIMES_10 -> value;
        };
    }

    double spoilUncertainty(double u) {
        return this == UNCERTAINTY_TIMES_10 ? u * 10 : u;
    }
}
