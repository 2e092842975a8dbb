package dev.weir.decider.deferral;

import java.util.List;
import java.util.Map;

/**
 * The record of one real run. Every number in it is finite. Whatever lasts from run to run is carried forward, so the
 * newest {@link Decider#MEMORY} records are all that a decision needs.
 *
 * @param moves by factor, from the anchor before this run; empty if the change was uncaptured
 * @param shifts Δy by metric; empty if the change was uncaptured
 * @param predicted m as it stood before the run, for the metrics whose evidence covered the change
 * @param spreads s, likewise
 * @param breached the tolerance of each metric that the checks would have vouched for, and that moved further
 * @param probe whether the run was measured from the anchor without replacing it
 * @param anchor the metrics of the anchor after this run
 * @param combinedUncertainties u_c by metric, once it is fixed
 * @param basis identifies the stated uncertainties from which those were worked out
 * @param thresholdScale the factor by which breaches have lowered θ so far
 */
public record Observation(
        Map<String, Move> moves,
        Map<String, Double> shifts,
        Map<String, Double> predicted,
        Map<String, Double> spreads,
        Map<String, Double> breached,
        boolean probe,
        Map<String, Double> anchor,
        Map<String, Double> combinedUncertainties,
        String basis,
        double thresholdScale) {
    /** Stands in for the last run before there has been one. */
    static final Observation NONE =
            new Observation(Map.of(), Map.of(), Map.of(), Map.of(), Map.of(), false, Map.of(), Map.of(), "", 1);

    public Observation {
        moves = Sorted.copyOf(moves);
        shifts = Sorted.copyOf(shifts);
        predicted = Sorted.copyOf(predicted);
        spreads = Sorted.copyOf(spreads);
        breached = Sorted.copyOf(breached);
        anchor = Sorted.copyOf(anchor);
        combinedUncertainties = Sorted.copyOf(combinedUncertainties);
    }

    /** A sentence for each breach, which the user should see. */
    public List<String> warnings() {
        return breached.entrySet().stream()
                .map(breach -> Wording.breach(
                        breach.getKey(), shifts.getOrDefault(breach.getKey(), Double.NaN), breach.getValue()))
                .toList();
    }

    /** t, the error of the forecast in its own spreads, or NaN if there was no forecast to put to the test. */
    double standardError(String metric) {
        Double shift = shifts.get(metric);
        Double forecast = predicted.get(metric);
        Double spread = spreads.get(metric);
        if (shift == null || forecast == null || spread == null) {
            return Double.NaN;
        }
        double error = shift - forecast;
        return error == 0 ? 0 : error / spread;
    }
}
