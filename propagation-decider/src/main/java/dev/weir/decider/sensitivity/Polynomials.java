package dev.weir.decider.sensitivity;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.math3.analysis.polynomials.PolynomialFunction;
import org.apache.commons.math3.analysis.polynomials.PolynomialsUtils;
import org.apache.commons.math3.util.CombinatoricsUtils;

/** A family of functions that are orthonormal on a coordinate of the unit cube. */
enum Polynomials {
    LEGENDRE(14),
    /** Higher degrees have their weight in tails that no run reaches, where held-out runs could not check them. */
    HERMITE(5);

    private final int maxDegree;

    Polynomials(int maxDegree) {
        this.maxDegree = maxDegree;
    }

    int maxDegree() {
        return maxDegree;
    }

    /** Values by degree, from 0, and then by coordinate. */
    double[][] tabulate(double[] coordinates) {
        // The library's Hermite polynomials are the physicists', whose variable has a variance of one half.
        double[] x = Arrays.stream(coordinates)
                .map(unit -> this == LEGENDRE ? 2 * unit - 1 : Gaussian.quantile(unit) / Math.sqrt(2))
                .toArray();
        return IntStream.rangeClosed(0, maxDegree)
                .mapToObj(degree -> values(degree, x))
                .toArray(double[][]::new);
    }

    private double[] values(int degree, double[] x) {
        PolynomialFunction polynomial;
        double squaredNorm;
        if (this == LEGENDRE) {
            polynomial = PolynomialsUtils.createLegendrePolynomial(degree);
            squaredNorm = 1.0 / (2 * degree + 1);
        } else {
            polynomial = PolynomialsUtils.createHermitePolynomial(degree);
            squaredNorm = Math.scalb(CombinatoricsUtils.factorialDouble(degree), degree);
        }
        return Arrays.stream(x)
                .map(at -> polynomial.value(at) / Math.sqrt(squaredNorm))
                .toArray();
    }
}
