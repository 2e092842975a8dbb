package dev.weir.decider.sensitivity;

import java.util.BitSet;
import java.util.Map;
import java.util.function.Predicate;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.RealVector;

/** A sum of orthonormal terms. Each term's variance is its coefficient squared, so indices are sums of squares. */
record Expansion(Map<Term, Double> coefficients) {
    double variance() {
        return variance(_ -> true);
    }

    double firstOrder(BitSet group) {
        return share(term -> term.involvesOnly(group));
    }

    double total(BitSet group) {
        return share(term -> term.involvesAny(group));
    }

    double squaredError(Basis basis, double[] outputs) {
        RealVector error = new ArrayRealVector(outputs);
        coefficients.forEach((term, c) -> error.combineToSelf(1, -c, new ArrayRealVector(basis.values(term), false)));
        return error.dotProduct(error);
    }

    private double share(Predicate<Term> counted) {
        double variance = variance();
        return variance == 0 ? 0 : variance(counted) / variance;
    }

    private double variance(Predicate<Term> counted) {
        return coefficients.entrySet().stream()
                .filter(entry -> !entry.getKey().equals(Term.CONSTANT) && counted.test(entry.getKey()))
                .mapToDouble(entry -> entry.getValue() * entry.getValue())
                .sum();
    }
}
