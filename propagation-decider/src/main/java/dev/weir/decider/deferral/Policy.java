package dev.weir.decider.deferral;

import java.util.List;
import java.util.Map;

/**
 * What the user has stated about a block of steps.
 *
 * @param tolerances by metric
 * @param uncertainties by factor
 * @param breakpoints for a scalar, the values at which the steps are known to change their behaviour
 * @param auditRate the share of deferrals that is rerun all the same
 */
public record Policy(
        Map<String, Tolerance> tolerances,
        Map<String, StatedUncertainty> uncertainties,
        Map<String, List<Double>> breakpoints,
        Weights weights,
        double auditRate) {
    public Policy {
        if (tolerances.isEmpty()) {
            throw new IllegalArgumentException("Nothing can be deferred without a metric and its tolerance");
        }
        if (!(auditRate >= 0 && auditRate <= 1)) {
            throw new IllegalArgumentException("The audit rate must be between 0 and 1, not " + auditRate);
        }
        tolerances = Sorted.copyOf(tolerances);
        uncertainties = Sorted.copyOf(uncertainties);
        breakpoints = Sorted.copyOf(breakpoints);
    }

    /** The default weights, one audit in twenty, and nothing stated about the factors. */
    public static Policy of(Map<String, Tolerance> tolerances) {
        return new Policy(tolerances, Map.of(), Map.of(), Weights.DEFAULT, 0.05);
    }

    public Policy withUncertainties(Map<String, StatedUncertainty> uncertainties) {
        return new Policy(tolerances, uncertainties, breakpoints, weights, auditRate);
    }

    public Policy withBreakpoints(Map<String, List<Double>> breakpoints) {
        return new Policy(tolerances, uncertainties, breakpoints, weights, auditRate);
    }

    public Policy withWeights(Weights weights) {
        return new Policy(tolerances, uncertainties, breakpoints, weights, auditRate);
    }

    public Policy withAuditRate(double auditRate) {
        return new Policy(tolerances, uncertainties, breakpoints, weights, auditRate);
    }
}
