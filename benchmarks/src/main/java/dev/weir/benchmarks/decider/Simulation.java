package dev.weir.benchmarks.decider;

import dev.weir.decider.deferral.StatedUncertainty;
import java.util.Map;
import org.apache.commons.math3.random.RandomGenerator;

/** A generated series. It also knows what the baselines need, and which of its versions are gross errors. */
interface Simulation extends Series {
    int UPDATES = 1000;
    double GROSS_ERROR_RATE = 0.02;

    Map<String, StatedUncertainty> uncertainties();

    boolean isGrossError(int version);

    /** The largest change in any input, as a share of its value at the anchor. */
    double relativeChange(int anchor, int version);

    /** The sum of the true local Sobol indices of the inputs that differ. */
    double changedIndices(int anchor, int version);

    /** The size of an edit in units of u: logUniform(0.001, 10)·|N(0, 1)|. */
    static double editSize(RandomGenerator random) {
        return Math.pow(10, 4 * random.nextDouble() - 3) * Math.abs(random.nextGaussian());
    }

    /** The direction of an edit to something that is {@code offset} u from its mean: the further, the likelier back. */
    static int revertingSign(RandomGenerator random, double offset) {
        return random.nextDouble() < (1 + Math.tanh(offset / 5)) / 2 ? -1 : 1;
    }
}
