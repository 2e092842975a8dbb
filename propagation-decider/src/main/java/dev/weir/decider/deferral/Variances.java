package dev.weir.decider.deferral;

/**
 * The model Var ε = Σ rᵢzᵢ² + r₀, fitted by maximum likelihood. Its multiplicative updates keep every rᵢ positive,
 * where least squares would let one factor's variance cancel another's.
 */
final class Variances {
    /** Stopping short of convergence holds rates that the pairs say little about near the first guess. */
    private static final int STEPS = 12;

    private final SparseRow[] sizes;
    private final double[] rates;

    private Variances(SparseRow[] sizes, double[] rates) {
        this.sizes = sizes;
        this.rates = rates;
    }

    /**
     * @param sizes a row [z², 1] for each pair
     * @param squares the squared error of each pair, all positive
     * @param guess the rates up to a common factor
     */
    static Variances fit(SparseRow[] sizes, double[] squares, double[] guess) {
        double scale = 0;
        for (int j = 0; j < sizes.length; j++) {
            scale += squares[j] / sizes[j].dot(guess) / sizes.length;
        }
        double[] rates = guess.clone();
        for (int i = 0; i < rates.length; i++) {
            rates[i] *= scale;
        }
        for (int step = 0; step < STEPS; step++) {
            improve(sizes, squares, rates);
        }
        return new Variances(sizes, rates);
    }

    private static void improve(SparseRow[] sizes, double[] squares, double[] rates) {
        double[] seen = new double[rates.length];
        double[] expected = new double[rates.length];
        for (int j = 0; j < sizes.length; j++) {
            double weight = 1 / sizes[j].dot(rates);
            sizes[j].addTo(seen, squares[j] * weight * weight);
            sizes[j].addTo(expected, weight);
        }
        for (int i = 0; i < rates.length; i++) {
            rates[i] = expected[i] > 0 ? rates[i] * Math.sqrt(seen[i] / expected[i]) : 0;
        }
    }

    double[] rates() {
        return rates.clone();
    }

    /** The inverse of each pair's variance. */
    double[] weights() {
        double[] weights = new double[sizes.length];
        for (int j = 0; j < sizes.length; j++) {
            weights[j] = 1 / sizes[j].dot(rates);
        }
        return weights;
    }

    /** Each rate plus its standard error, so that a factor seen only in the shadow of others is not taken for idle. */
    double[] cautiousRates() {
        double[] information = new double[rates.length];
        double[] weights = weights();
        for (int j = 0; j < sizes.length; j++) {
            sizes[j].addSquaresTo(information, weights[j] * weights[j]);
        }
        double[] cautious = rates.clone();
        for (int i = 0; i < cautious.length; i++) {
            cautious[i] += Math.sqrt(2 / information[i]);
        }
        return cautious;
    }
}
