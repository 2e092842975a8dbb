package dev.weir.benchmarks.decider;

import dev.weir.decider.deferral.Change;

/** Numbered versions of some inputs, with the metric that a real run would give for each. Version 0 is always run. */
interface Series {
    String METRIC = "y";

    int versions();

    double metric(int version);

    double tolerance();

    /** Whether screening kept the version from the steps. */
    boolean isHeld(int version);

    Change change(int anchor, int version);
}
