package dev.weir.decider.deferral;

import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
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

    /** Found by trial: it halved the misses on a product of inputs, for under one deferral in a hundred. */
    private static final double REMOTE_DOUBT = 2;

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
        if (slopes != null) {
            doubtRemoteAnchor(evidence.factors(), slopes, variances.rates(), cautiousRates);
        }
        return new Surrogate(evidence, slopes, variances.rates(), cautiousRates);
    }

    /**
     * Where scalars interact, moving one changes the slopes of the others, and the residuals show that only afterwards.
     * So all their rates grow once the anchor is further than usual from the middle of the runs, with each scalar
     * counted by how much it matters.
     */
    private static void doubtRemoteAnchor(
            Collection<Factor> factors, Slopes slopes, double[] rates, double[] cautiousRates) {
        double distance = 0;
        double usual = 0;
        for (Factor factor : factors) {
            if (factor.isScalar()) {
                double slope = slopes.slope(factor.firstTerm());
                double weight = slope * slope + rates[factor.place()];
                distance += weight * factor.offCentre() * factor.offCentre();
                usual += weight * factor.scatter();
            }
        }
        double excess = distance > usual ? distance / usual - 1 : 0;
        for (Factor factor : factors) {
            if (factor.isScalar()) {
                cautiousRates[factor.place()] *= 1 + REMOTE_DOUBT * excess;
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

    /** What the slopes leave unexplained of one of the pairs that they were fitted to. */
    double residual(Evidence.Pair pair) {
        return pair.shift() - (slopes == null ? 0 : slopes.shift(evidence.signedTerms(pair.moves())));
    }

    /** The slope of one of a factor's {@linkplain Factor#signedTerms signed terms}. */
    double slope(Factor factor, int term) {
        return slopes == null ? 0 : slopes.slope(factor.firstTerm() + term);
    }

    double rate(Factor factor) {
        return rates[factor.place()];
    }
}
