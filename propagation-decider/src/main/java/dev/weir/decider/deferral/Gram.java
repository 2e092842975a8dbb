package dev.weir.decider.deferral;

import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.CholeskyDecomposition;

/** Inverts XᵀWX + diag(penalties), whose columns may differ in scale by many orders of magnitude. */
final class Gram {
    /** Relative to the diagonal. It turns a direction that no row has taken into a huge variance, not a failure. */
    private static final double RIDGE = 1e-12;

    private Gram() {}

    /** A column that is zero throughout and has no penalty gets zeros in the inverse. */
    static double[][] inverse(SparseRow[] rows, double[] weights, double[] penalties) {
        int size = penalties.length;
        double[][] gram = new double[size][size];
        if (size == 0) {
            return gram;
        }
        for (int j = 0; j < rows.length; j++) {
            rows[j].addOuterProductTo(gram, weights[j]);
        }
        double[] scales = new double[size];
        for (int i = 0; i < size; i++) {
            double diagonal = gram[i][i] + penalties[i];
            scales[i] = diagonal == 0 ? 0 : 1 / Math.sqrt(diagonal);
        }
        rescale(gram, scales);
        for (int i = 0; i < size; i++) {
            gram[i][i] = 1 + RIDGE;
        }
        double[][] inverse = new CholeskyDecomposition(new Array2DRowRealMatrix(gram, false), 0, 0)
                .getSolver()
                .getInverse()
                .getData();
        rescale(inverse, scales);
        return inverse;
    }

    /** Mirrors the lower triangle as it goes, since rounding leaves the two halves a little apart. */
    private static void rescale(double[][] matrix, double[] scales) {
        for (int i = 0; i < scales.length; i++) {
            for (int k = 0; k <= i; k++) {
                matrix[i][k] *= scales[i] * scales[k];
                matrix[k][i] = matrix[i][k];
            }
        }
    }
}
