package dev.weir.decider.deferral;

/**
 * The slopes c of Δy = c·z + ε, by weighted least squares under a normal prior around 0. The prior lets a fit begin
 * with fewer pairs than terms; tightening it round by round drops the terms that explain nothing.
 */
final class Slopes {
    /** Keeps a pair that alone decides a slope from blowing up its own residual. */
    private static final double LEAST_FREEDOM = 0.05;

    private final SparseRow[] terms;
    private final double[] shifts;
    private final double[] weights;
    private final double[] penalties;
    private final double[][] covariance;
    private final double[] values;

    Slopes(SparseRow[] terms, double[] shifts, double[] weights, double[] penalties) {
        this.terms = terms;
        this.shifts = shifts;
        this.weights = weights;
        this.penalties = penalties;
        covariance = Gram.inverse(terms, weights, penalties);
        double[] moments = new double[penalties.length];
        for (int j = 0; j < terms.length; j++) {
            terms[j].addTo(moments, weights[j] * shifts[j]);
        }
        values = new double[penalties.length];
        for (int i = 0; i < values.length; i++) {
            for (int k = 0; k < values.length; k++) {
                values[i] += covariance[i][k] * moments[k];
            }
        }
    }

    /** Prior precisions under which any one term could explain all that was seen when it moved. */
    static double[] openPenalties(SparseRow[] terms, double[] weights, int count) {
        double[] penalties = new double[count];
        double[] moves = new double[count];
        for (int j = 0; j < terms.length; j++) {
            terms[j].addSquaresTo(penalties, weights[j]);
            terms[j].addWhereNonZero(moves, 1);
        }
        for (int i = 0; i < count; i++) {
            penalties[i] /= Math.max(1, moves[i]);
        }
        return penalties;
    }

    /** The prior precisions that this fit makes most likely: one step of MacKay's relevance determination. */
    double[] relevantPenalties() {
        double[] relevant = new double[values.length];
        for (int i = 0; i < values.length; i++) {
            // Both small constants only keep a slope that is exactly 0, or wholly unknown, from dividing 0 by 0.
            double determined = Math.max(1e-6, 1 - penalties[i] * covariance[i][i]);
            double square = values[i] * values[i] + 1e-3 * covariance[i][i];
            relevant[i] = square == 0 ? 0 : determined / square;
        }
        return relevant;
    }

    double slope(int term) {
        return values[term];
    }

    double shift(SparseRow change) {
        return change.dot(values);
    }

    /** How uncertain the shift is because the slopes are. */
    double variance(SparseRow change) {
        return change.quadraticForm(covariance);
    }

    /** The error with which each pair would have been predicted from the others. */
    double[] heldOutErrors() {
        double[] errors = new double[terms.length];
        for (int j = 0; j < terms.length; j++) {
            double leverage = weights[j] * variance(terms[j]);
            errors[j] = (shifts[j] - shift(terms[j])) / Math.max(1 - leverage, LEAST_FREEDOM);
        }
        return errors;
    }
}
