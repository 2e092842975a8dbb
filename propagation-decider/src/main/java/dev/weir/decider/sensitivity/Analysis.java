package dev.weir.decider.sensitivity;

/** What the runs of a {@link Design} say of one metric. */
public sealed interface Analysis {
    record Estimated(Method method, Indices indices) implements Analysis {}

    /** There are no indices, and the statement says why in plain words. */
    record Inconclusive(Cause cause, String statement) implements Analysis, LocalAnalysis {}

    /** Why there are no indices. */
    enum Cause {
        FAILED_RUNS,
        NOT_A_NUMBER,
        CONSTANT,
        /** No method is good enough on this budget. */
        TOO_FEW_RUNS
    }
}
