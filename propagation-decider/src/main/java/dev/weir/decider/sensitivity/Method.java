package dev.weir.decider.sensitivity;

/** How indices were estimated. */
public sealed interface Method {
    /** Saltelli's first-order and Jansen's total estimator, which assume nothing of the model. */
    record Sampling(int baseSamples) implements Method {}

    /**
     * A sparse polynomial chaos expansion.
     *
     * @param heldOutError its mean squared error on runs that had no part in the fit, as a share of the variance
     */
    record Chaos(int terms, double heldOutError) implements Method {}
}
