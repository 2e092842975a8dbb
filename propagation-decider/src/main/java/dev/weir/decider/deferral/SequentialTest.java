package dev.weir.decider.deferral;

import java.util.ArrayList;
import java.util.List;

/**
 * Wald's sequential probability ratio test of whether a forecast can be trusted. Its observations are the errors of
 * forecasts made before real runs, never samples of the surrogate, so it holds even when the surrogate is wrong.
 *
 * <p>Under H₀ this forecast's error is just large enough to leave the tolerance one time in twenty. Under H₁ it is a
 * third of that.
 *
 * @param path the log likelihood ratio after each observation, newest observation first
 */
public record SequentialTest(Verdict verdict, List<Double> path, double lowerBound, double upperBound) {
    public enum Verdict {
        ACCEPTED,
        REJECTED,
        /** The rerun will be the next observation. */
        UNDECIDED
    }

    static final int WINDOW = 50;

    private static final double ALPHA = 0.05;
    private static final double BETA = 0.05;
    private static final double LOWER = Math.log(BETA / (1 - ALPHA));
    private static final double UPPER = Math.log((1 - BETA) / ALPHA);
    private static final double Z_95 = 1.96;
    private static final double SCALE_RATIO = 3;

    static final SequentialTest NOT_RUN = new SequentialTest(Verdict.UNDECIDED, List.of(), LOWER, UPPER);

    public SequentialTest {
        path = List.copyOf(path);
    }

    static SequentialTest of(Forecast forecast, double tolerance, List<Double> errorsNewestFirst) {
        double nullScale = (tolerance - Math.abs(forecast.shift())) / Z_95;
        List<Double> path = new ArrayList<>();
        if (!(nullScale > 0)) {
            return new SequentialTest(Verdict.REJECTED, path, LOWER, UPPER);
        }
        double ratio = 0;
        for (double error : errorsNewestFirst) {
            double scaled = Double.isFinite(error) ? error * forecast.spread() / nullScale : error;
            ratio += Math.log(SCALE_RATIO) - (SCALE_RATIO * SCALE_RATIO - 1) / 2 * scaled * scaled;
            path.add(ratio);
            if (!(ratio > LOWER)) {
                return new SequentialTest(Verdict.REJECTED, path, LOWER, UPPER);
            }
            // Wald would also stop at the upper bound. Here three lucky runs would then hide every bad one before them.
        }
        return new SequentialTest(ratio >= UPPER ? Verdict.ACCEPTED : Verdict.UNDECIDED, path, LOWER, UPPER);
    }
}
