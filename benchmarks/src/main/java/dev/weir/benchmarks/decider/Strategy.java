package dev.weir.benchmarks.decider;

/** A way of choosing which reruns to skip. */
interface Strategy {
    boolean skips(int anchor, int version);

    /** Told of each real run after the first. */
    default void ran(int anchor, int version) {}

    /** Skips just those reruns that would leave the metric within its tolerance. */
    static Strategy allKnowing(Series series) {
        return (anchor, version) -> Math.abs(series.metric(version) - series.metric(anchor)) <= series.tolerance();
    }
}
