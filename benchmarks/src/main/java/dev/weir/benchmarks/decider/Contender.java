package dev.weir.benchmarks.decider;

import dev.weir.decider.deferral.Ingredient;
import dev.weir.decider.deferral.Policy;
import dev.weir.decider.deferral.Tolerance;
import dev.weir.decider.deferral.Weights;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** One row of the evaluation: a strategy, and what to call it. */
record Contender(String label, Function<Simulation, Strategy> strategy) {
    static final Duration COSTLY = Duration.ofMinutes(10);

    private static final Duration CHEAP = Duration.ofSeconds(5);
    private static final Weights RASH = new Weights(0.2, 0.2, Weights.DEFAULT.cheap(), 1);

    static final Contender DECIDER = decider("Weir's decider", Weights.DEFAULT, COSTLY);

    static final List<Contender> BASELINES = List.of(
            new Contender("always rerun", _ -> (_, _) -> false),
            new Contender(
                    "rerun above a 1% change in an input",
                    series -> (anchor, version) -> series.relativeChange(anchor, version) <= 0.01),
            // The indices are shares of u_c squared, so a tolerance of half of u_c is a share of a quarter.
            new Contender(
                    "rerun if changed inputs' indices pass 0.25",
                    series -> (anchor, version) -> series.changedIndices(anchor, version) <= 0.25));

    static final List<Contender> ABLATIONS = List.of(
            decider("without sensitivity", Weights.DEFAULT, COSTLY, Ingredient.SENSITIVITY),
            decider("without uncertainty", Weights.DEFAULT, COSTLY, Ingredient.UNCERTAINTY),
            decider("without the sequential test", Weights.DEFAULT, COSTLY, Ingredient.SEQUENTIAL_TEST),
            decider("weights 0.2, 0.2", RASH, COSTLY),
            decider("  and without the sequential test", RASH, COSTLY, Ingredient.SEQUENTIAL_TEST),
            decider("steps of 5 s", Weights.DEFAULT, CHEAP),
            decider("  and without T (at any cost the same)", Weights.DEFAULT, CHEAP, Ingredient.COMPLEXITY));

    static Policy policy(Series series) {
        return Policy.of(Map.of(Series.METRIC, Tolerance.absolute(series.tolerance())));
    }

    private static Contender decider(String label, Weights weights, Duration cost, Ingredient... omitted) {
        return new Contender(label, series -> {
            Policy policy =
                    policy(series).withUncertainties(series.uncertainties()).withWeights(weights);
            return new DeciderStrategy(series, policy, cost, Set.of(omitted));
        });
    }
}
