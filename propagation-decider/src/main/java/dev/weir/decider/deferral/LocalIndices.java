package dev.weir.decider.deferral;

import dev.weir.decider.sensitivity.InputSpace;
import dev.weir.decider.sensitivity.UncertaintyBudget;
import dev.weir.decider.sensitivity.UncertaintyBudget.Share;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A metric's uncertainty near the anchor, and where it comes from. It is read off the surrogate, and so costs no runs.
 *
 * @param combined u_c
 * @param shares the local Sobol' index of each lone factor and each set of correlated ones
 */
public record LocalIndices(double combined, List<Share> shares) {
    public LocalIndices {
        shares = List.copyOf(shares);
    }

    /** Empty unless every factor with a stated uncertainty has moved at least twice. */
    static Optional<LocalIndices> of(Surrogate surrogate, Evidence evidence, Policy policy) {
        List<Double> slopes = new ArrayList<>();
        Map<String, Double> unexplained = new HashMap<>();
        for (Map.Entry<String, StatedUncertainty> entry : policy.uncertainties().entrySet()) {
            Factor factor = evidence.factor(entry.getKey()).orElse(null);
            if (factor == null || factor.size().count() < 2) {
                return Optional.empty();
            }
            StatedUncertainty stated = entry.getValue();
            slopes.add(factor.isScalar() ? surrogate.slope(factor, 0) : columnSlope(surrogate, factor, stated.cells()));
            unexplained.put(factor.name(), stated.cells() * surrogate.rate(factor) * stated.u() * stated.u());
        }
        if (slopes.isEmpty() || !slopes.stream().allMatch(Double::isFinite)) {
            return Optional.empty();
        }
        InputSpace inputs = Policy.jointDistribution(policy.uncertainties(), policy.correlations());
        UncertaintyBudget linear = UncertaintyBudget.of(
                inputs, slopes.stream().mapToDouble(Double::doubleValue).toArray());
        return Optional.of(add(linear, unexplained)).filter(indices -> Double.isFinite(indices.combined()));
    }

    /** The standard deviation of the metric, through the column's summaries, when each cell varies by 1. */
    private static double columnSlope(Surrogate surrogate, Factor column, long cells) {
        double[] variances = Factor.columnTermVariances((double) cells);
        double sum = 0;
        for (int term = 0; term < column.termCount(); term++) {
            sum += Math.pow(surrogate.slope(column, term), 2) * variances[term];
        }
        return Math.sqrt(sum);
    }

    /** What the slopes leave unexplained has no sign, and so no covariance terms. */
    private static LocalIndices add(UncertaintyBudget linear, Map<String, Double> unexplained) {
        double total = linear.shares().stream()
                .mapToDouble(share -> variance(share, unexplained))
                .sum();
        List<Share> shares = new ArrayList<>();
        for (Share share : linear.shares()) {
            double variance = variance(share, unexplained);
            shares.add(new Share(share.group(), variance, total == 0 ? 0 : variance / total));
        }
        return new LocalIndices(Math.sqrt(total), shares);
    }

    private static double variance(Share linear, Map<String, Double> unexplained) {
        return linear.variance()
                + linear.group().inputs().stream()
                        .mapToDouble(factor -> unexplained.getOrDefault(factor, 0.0))
                        .sum();
    }
}
