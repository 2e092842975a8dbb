package dev.weir.decider.sensitivity;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.linear.EigenDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;

/**
 * A lone input, or inputs that correlations tie together. Blocks are independent of each other, so they are the
 * smallest things that a variance can be shared out to.
 */
final class Block {
    private final List<UncertainInput> members;
    private final int[] places;
    private final RealMatrix correlation;
    private final RealMatrix mixing;

    Block(List<UncertainInput> all, int[] places, RealMatrix correlation) {
        this.members = Arrays.stream(places).mapToObj(all::get).toList();
        this.places = places;
        this.correlation = correlation;
        // Unlike Cholesky's, this root exists for a correlation of exactly 1 or -1.
        EigenDecomposition eigen = new EigenDecomposition(correlation);
        double[] roots = Arrays.stream(eigen.getRealEigenvalues())
                .map(value -> Math.sqrt(Math.max(value, 0)))
                .toArray();
        this.mixing = eigen.getV().multiply(MatrixUtils.createRealDiagonalMatrix(roots));
    }

    Group group() {
        List<String> names = members.stream().map(UncertainInput::name).toList();
        return new Group(String.join(" + ", names), names);
    }

    /** The family in which this block's values are nearest to linear. */
    Polynomials polynomials() {
        Distribution first = members.getFirst().distribution();
        boolean flat = first instanceof Distribution.Uniform || first instanceof Distribution.LogUniform;
        return flat && members.size() == 1 ? Polynomials.LEGENDRE : Polynomials.HERMITE;
    }

    /** Fills in this block's part of a point, from independent coordinates in the unit cube. */
    void place(double[] unit, double[] point) {
        double[] probabilities = Arrays.stream(places).mapToDouble(i -> unit[i]).toArray();
        if (members.size() > 1) {
            double[] scores = mixing.operate(
                    Arrays.stream(probabilities).map(Gaussian::quantile).toArray());
            probabilities =
                    Arrays.stream(scores).map(Gaussian::probabilityBelow).toArray();
        }
        for (int i = 0; i < places.length; i++) {
            point[places[i]] = members.get(i).distribution().quantile(probabilities[i]);
        }
    }

    /** The variance of a sum of terms, given each input's term's signed standard deviation. */
    double varianceOfSum(double[] contributions) {
        var own = MatrixUtils.createRealVector(
                Arrays.stream(places).mapToDouble(i -> contributions[i]).toArray());
        return Math.max(own.dotProduct(correlation.operate(own)), 0);
    }
}
