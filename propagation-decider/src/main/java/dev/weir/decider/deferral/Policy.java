package dev.weir.decider.deferral;

import dev.weir.decider.sensitivity.Correlation;
import dev.weir.decider.sensitivity.Distribution;
import dev.weir.decider.sensitivity.InputSpace;
import dev.weir.decider.sensitivity.UncertainInput;
import java.util.List;
import java.util.Map;

/**
 * What the user has stated about a block of steps.
 *
 * @param tolerances by metric
 * @param uncertainties by factor
 * @param correlations between scalars that have an uncertainty
 * @param breakpoints for a scalar, the values at which the steps are known to change their behaviour
 * @param auditRate the share of deferrals that is rerun all the same
 */
public record Policy(
        Map<String, Tolerance> tolerances,
        Map<String, StatedUncertainty> uncertainties,
        List<Correlation> correlations,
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
        correlations = List.copyOf(correlations);
        breakpoints = Sorted.copyOf(breakpoints);
        breakpoints.forEach((factor, values) -> {
            if (!values.stream().allMatch(Double::isFinite)) {
                throw new IllegalArgumentException("The breakpoints of " + factor + " must be numbers, not " + values);
            }
        });
        for (Correlation pair : correlations) {
            for (String factor : List.of(pair.first(), pair.second())) {
                StatedUncertainty stated = uncertainties.get(factor);
                if (stated == null || stated.cells() > 1) {
                    throw new IllegalArgumentException(
                            "A correlation names " + factor + ", which is not a single number with an uncertainty");
                }
            }
        }
        if (!correlations.isEmpty()) {
            // Refuses impossible correlations now, rather than once there is evidence.
            jointDistribution(uncertainties, correlations);
        }
    }

    static InputSpace jointDistribution(Map<String, StatedUncertainty> uncertainties, List<Correlation> correlations) {
        List<UncertainInput> errors = uncertainties.entrySet().stream()
                .map(factor -> new UncertainInput(
                        factor.getKey(),
                        new Distribution.Normal(0, factor.getValue().u())))
                .toList();
        return InputSpace.of(errors, correlations, List.of());
    }

    /**
     * Changes when the uncertainties are restated, which voids a fixed u_c. A column's drifts with every new row, so
     * it counts only to the nearest power of two.
     */
    String uncertaintyBasis() {
        StringBuilder text = new StringBuilder();
        uncertainties.forEach((factor, stated) -> text.append(factor)
                .append('=')
                .append(stated.cells() == 1 ? stated.u() : Math.rint(Math.log(stated.u()) / Math.log(2)))
                .append(';'));
        for (Correlation pair : correlations) {
            text.append(pair.first())
                    .append(',')
                    .append(pair.second())
                    .append('=')
                    .append(pair.coefficient())
                    .append(';');
        }
        return Integer.toHexString(text.toString().hashCode());
    }

    /** The default weights, one audit in twenty, and nothing stated about the factors. */
    public static Policy of(Map<String, Tolerance> tolerances) {
        return new Policy(tolerances, Map.of(), List.of(), Map.of(), Weights.DEFAULT, 0.05);
    }

    public Policy withUncertainties(Map<String, StatedUncertainty> uncertainties) {
        return new Policy(tolerances, uncertainties, correlations, breakpoints, weights, auditRate);
    }

    public Policy withCorrelations(List<Correlation> correlations) {
        return new Policy(tolerances, uncertainties, correlations, breakpoints, weights, auditRate);
    }

    public Policy withBreakpoints(Map<String, List<Double>> breakpoints) {
        return new Policy(tolerances, uncertainties, correlations, breakpoints, weights, auditRate);
    }

    public Policy withWeights(Weights weights) {
        return new Policy(tolerances, uncertainties, correlations, breakpoints, weights, auditRate);
    }

    public Policy withAuditRate(double auditRate) {
        return new Policy(tolerances, uncertainties, correlations, breakpoints, weights, auditRate);
    }
}
