package dev.weir.decider.deferral;

import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import org.apache.commons.math3.stat.descriptive.moment.Mean;
import org.jspecify.annotations.Nullable;

/**
 * A cheap stand-in for the steps, for one metric: Δy = c·z + ε, with Var ε = Σ rᵢzᵢ² + r₀. The slopes c are the
 * metric's sensitivity, and the rates r are the uncertainty that remains.
 */
final class Surrogate {
    /** Forecasts gain nothing from more rounds: their spread owns up to what the prior still holds back. */
    static final int FORECAST_ROUNDS = 2;

    /** Enough for the slopes to shake off their prior, for when they are reported as they stand. */
    static final int THOROUGH_ROUNDS = 8;

    /** No error counts as less than this share of a typical squared shift, lest an exact fit claim certainty. */
    private static final double FLOOR = 1e-5;

    /** The first guess at run-to-run noise, beside the variance that a factor's typical move brings. */
    private static final double NOISE_GUESS = 1e-4;

    /** Found by trial, like the cube that divides it: it halved the misses on a product of inputs, at no cost. */
    private static final double SHARED_DOUBT = 10;

    private final Evidence evidence;
    private final @Nullable Slopes slopes;
    private final double[] rates;
    private final double[] cautiousRates;

    private Surrogate(Evidence evidence, @Nullable Slopes slopes, double[] rates, double[] cautiousRates) {
        this.evidence = evidence;
        this.slopes = slopes;
        this.rates = rates;
        this.cautiousRates = cautiousRates;
    }

    /** With no rounds there are no slopes. */
    static Surrogate fit(Evidence evidence, Map<String, StatedUncertainty> stated, int rounds) {
        int count = evidence.pairs().size();
        SparseRow[] terms = new SparseRow[count];
        SparseRow[] sizes = new SparseRow[count];
        double[] shifts = new double[count];
        for (int j = 0; j < count; j++) {
            Evidence.Pair pair = evidence.pairs().get(j);
            terms[j] = evidence.signedTerms(pair.moves());
            sizes[j] = evidence.squaredSizes(pair.moves(), /* worst= */ false);
            shifts[j] = pair.shift();
        }
        double[] guess = equalRates(evidence.factors(), stated);
        double floor = FLOOR * medianSquare(shifts);
        if (floor == 0) {
            return new Surrogate(evidence, null, new double[guess.length], new double[guess.length]);
        }

        // Slopes need weights, and weights need the slopes' errors, so the two are fitted in turn.
        Variances variances = Variances.fit(sizes, squares(shifts, floor), guess);
        Slopes slopes = null;
        for (int round = 0; round < rounds; round++) {
            double[] weights = variances.weights();
            double[] penalties = slopes == null
                    ? Slopes.openPenalties(terms, weights, evidence.termCount())
                    : slopes.relevantPenalties();
            slopes = new Slopes(terms, shifts, weights, penalties);
            variances = Variances.fit(sizes, squares(slopes.heldOutErrors(), floor), guess);
        }
        double[] cautiousRates = variances.cautiousRates();
        shareDoubt(evidence.factors(), variances.rates(), guess, cautiousRates);
        return new Surrogate(evidence, slopes, variances.rates(), cautiousRates);
    }

    /**
     * Where scalars interact, one can look idle only because its few moves came while another masked it. So each takes
     * on a share of what is unexplained about the average scalar, which fades quickly as its own moves add up.
     */
    private static void shareDoubt(Collection<Factor> factors, double[] rates, double[] equalRates, double[] cautious) {
        Mean unexplained = new Mean();
        for (Factor factor : factors) {
            if (factor.isScalar()) {
                unexplained.increment(rates[factor.place()] / equalRates[factor.place()]);
            }
        }
        for (Factor factor : factors) {
            if (factor.isScalar()) {
                double share = SHARED_DOUBT / Math.pow(factor.size().count(), 3);
                cautious[factor.place()] += share * unexplained.getResult() * equalRates[factor.place()];
            }
        }
    }

    /** Until the runs say otherwise, a move by one u, or else by its usual size, matters alike for every factor. */
    private static double[] equalRates(Collection<Factor> factors, Map<String, StatedUncertainty> stated) {
        double[] rates = new double[factors.size() + 1];
        for (Factor factor : factors) {
            StatedUncertainty uncertainty = stated.get(factor.name());
            double scale = uncertainty == null ? factor.size().typical() : uncertainty.u();
            rates[factor.place()] = 1 / (scale * scale);
        }
        rates[factors.size()] = NOISE_GUESS;
        return rates;
    }

    /** Of the shifts that are not 0. A mean would let one gross error blunt every forecast while it is remembered. */
    private static double medianSquare(double[] shifts) {
        double[] squares = squares(shifts, 0);
        Arrays.sort(squares);
        int zeros = 0;
        while (zeros < squares.length && squares[zeros] == 0) {
            zeros++;
        }
        return zeros == squares.length ? 0 : squares[(zeros + squares.length) / 2];
    }

    private static double[] squares(double[] errors, double floor) {
        double[] squares = new double[errors.length];
        for (int j = 0; j < errors.length; j++) {
            squares[j] = errors[j] * errors[j] + floor;
        }
        return squares;
    }

    Forecast forecast(Map<String, Move> moves) {
        if (!evidence.knows(moves)) {
            return Forecast.UNKNOWN;
        }
        double variance = evidence.squaredSizes(moves, /* worst= */ true).dot(cautiousRates);
        if (slopes == null) {
            return new Forecast(0, Math.sqrt(variance));
        }
        SparseRow terms = evidence.signedTerms(moves);
        return new Forecast(slopes.shift(terms), Math.sqrt(variance + slopes.variance(terms)));
    }

    /** The slope of one of a factor's {@linkplain Factor#signedTerms signed terms}. */
    double slope(Factor factor, int term) {
        return slopes == null ? 0 : slopes.slope(factor.firstTerm() + term);
    }

    double rate(Factor factor) {
        return rates[factor.place()];
    }
}
