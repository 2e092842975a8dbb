package dev.weir.decider.deferral;

/** What must hold for a rerun to be deferred, in the order of checking. */
public enum Check {
    /** Numbers describe the change, the anchor has its metrics, and there are enough runs to fit a surrogate. */
    EVIDENCE,
    /** Past changes were of this size and went in this direction. */
    COVERAGE,
    /** Each scalar stays near values that were really run, and crosses no breakpoint, stated or found. */
    RANGE,
    /** The weighted sum is below the threshold. */
    WEIGHTED_SUM,
    /** Past forecasts were good enough to trust this one. */
    SEQUENTIAL_TEST,
    /** The limit of deferrals in a row has not been reached. */
    STREAK,
    /** The update was not drawn for an audit. */
    AUDIT
}
