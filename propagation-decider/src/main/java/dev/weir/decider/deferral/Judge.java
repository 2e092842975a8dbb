package dev.weir.decider.deferral;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.math3.linear.NonPositiveDefiniteMatrixException;
import org.jspecify.annotations.Nullable;

/** Applies the checks to one metric. */
final class Judge {
    private static final int FEWEST_PAIRS = 3;

    private record Fit(Surrogate surrogate, Coverage coverage) {}

    private final String metric;
    private final Policy policy;
    private final Set<Ingredient> omitted;
    private final Evidence evidence;
    private final @Nullable Fit fit;
    private final double anchor;
    private final double threshold;
    private final double combinedUncertainty;
    private final double tolerance;

    Judge(String metric, Tolerance tolerance, Policy policy, List<Observation> past, Set<Ingredient> omitted) {
        this.metric = metric;
        this.policy = policy;
        this.omitted = omitted;
        evidence = new Evidence(metric, past);
        fit = evidence.pairs().size() < FEWEST_PAIRS ? null : fit(evidence, policy, omitted);
        Observation last = past.isEmpty() ? Observation.NONE : past.getLast();
        anchor = last.anchor().getOrDefault(metric, Double.NaN);
        threshold = policy.weights().threshold() * last.thresholdScale();
        combinedUncertainty = tolerance.unit() == Tolerance.Unit.U ? fixCombinedUncertainty(last) : Double.NaN;
        this.tolerance = tolerance.resolve(anchor, combinedUncertainty);
    }

    private static @Nullable Fit fit(Evidence evidence, Policy policy, Set<Ingredient> omitted) {
        int rounds = omitted.contains(Ingredient.SENSITIVITY) ? 0 : Surrogate.FORECAST_ROUNDS;
        try {
            return new Fit(Surrogate.fit(evidence, policy.uncertainties(), rounds), new Coverage(evidence));
        } catch (NonPositiveDefiniteMatrixException singular) {
            return null;
        }
    }

    /** A tolerance that followed the estimate would widen just when the surrogate lost its grip, so the first one stays. */
    private double fixCombinedUncertainty(Observation last) {
        Double fixed = last.combinedUncertainties().get(metric);
        if (fixed != null && last.basis().equals(policy.uncertaintyBasis())) {
            return fixed;
        }
        return localIndices(policy).map(LocalIndices::combined).orElse(Double.NaN);
    }

    /** Under the uncertainties that a policy states. Empty until the runs tell the effects of those factors apart. */
    Optional<LocalIndices> localIndices(Policy stated) {
        boolean enough = evidence.pairs().size()
                >= FEWEST_PAIRS * (stated.uncertainties().size() + 1);
        if (fit == null || !enough || !fit.coverage().separates(stated.uncertainties())) {
            return Optional.empty();
        }
        try {
            Surrogate thorough = Surrogate.fit(evidence, policy.uncertainties(), Surrogate.THOROUGH_ROUNDS);
            return LocalIndices.of(thorough, evidence, stated);
        } catch (NonPositiveDefiniteMatrixException singular) {
            return Optional.empty();
        }
    }

    /** u_c, if the tolerance is a share of it and there is enough evidence; otherwise NaN. */
    double combinedUncertainty() {
        return combinedUncertainty;
    }

    /** The forecast that a real run of this change would put to the test, if the evidence covers it. */
    Optional<Forecast> testableForecast(Map<String, Move> moves) {
        return fit == null || fit.coverage().ofSizeAndDirection(moves).isPresent()
                ? Optional.empty()
                : Optional.of(fit.surrogate().forecast(moves)).filter(Forecast::isKnown);
    }

    /** @param cheapness the weighted sum's term for the cost of the steps */
    Assessment assess(Change change, double cheapness) {
        Forecast forecast = Forecast.UNKNOWN;
        if (fit != null && change instanceof Change.Captured captured) {
            forecast = fit.surrogate().forecast(captured.moves());
        }
        if (omitted.contains(Ingredient.UNCERTAINTY)) {
            forecast = new Forecast(forecast.shift(), 0);
        }
        double sum = policy.weights().risk(forecast, tolerance) + cheapness;
        SequentialTest test =
                Double.isNaN(sum) ? SequentialTest.NOT_RUN : SequentialTest.of(forecast, tolerance, evidence.errors());
        Optional<Doubt> doubt = doubtAbout(change);
        if (doubt.isEmpty()) {
            doubt = doubtAbout(forecast, sum, cheapness, test);
        }
        return new Assessment(
                metric,
                forecast.shift(),
                forecast.spread(),
                tolerance,
                sum,
                threshold,
                evidence.pairs().size(),
                test,
                doubt);
    }

    private Optional<Doubt> doubtAbout(Change change) {
        if (change instanceof Change.Uncaptured uncaptured) {
            return doubt(Check.EVIDENCE, "The effect cannot be predicted, because " + uncaptured.because() + ".");
        }
        if (Double.isNaN(anchor)) {
            return doubt(Check.EVIDENCE, "The last real run gave no number for " + metric + ".");
        }
        if (evidence.pairs().size() < FEWEST_PAIRS) {
            return doubt(
                    Check.EVIDENCE,
                    "There is too little evidence on " + metric + " so far: "
                            + Wording.runs(evidence.pairs().size()) + ".");
        }
        if (fit == null) {
            return doubt(Check.EVIDENCE, "No model could be fitted to the past values of " + metric + ".");
        }
        if (Double.isNaN(tolerance)) {
            return doubt(
                    Check.EVIDENCE,
                    "The tolerance of " + metric + " is a share of its uncertainty, which is not known yet. It needs"
                            + " stated uncertainties, and runs in which each of those factors has moved.");
        }
        if (tolerance == 0) {
            return doubt(Check.EVIDENCE, "The tolerance of " + metric + " comes to 0.");
        }
        Map<String, Move> moves = ((Change.Captured) change).moves();
        Optional<Doubt> doubt = fit.coverage().ofSizeAndDirection(moves);
        if (doubt.isEmpty()) {
            Coverage coverage = fit.coverage();
            doubt = coverage.ofRows(metric, moves).or(() -> coverage.ofRange(moves, policy.breakpoints()));
        }
        return doubt.isPresent() ? doubt : new Jumps(evidence, fit.surrogate(), tolerance).doubtAbout(metric, moves);
    }

    private Optional<Doubt> doubtAbout(Forecast forecast, double sum, double cheapness, SequentialTest test) {
        if (cheapness >= threshold) {
            return doubt(Check.WEIGHTED_SUM, "The steps are quick enough to run every time.");
        }
        if (!forecast.isKnown()) {
            return doubt(Check.WEIGHTED_SUM, "The effect on " + metric + " could not be worked out.");
        }
        if (!(sum < threshold)) {
            return doubt(
                    Check.WEIGHTED_SUM,
                    describe(forecast) + ". The weighted sum, " + Wording.number(sum) + ", is not below "
                            + Wording.number(threshold) + ".");
        }
        if (test.verdict() == SequentialTest.Verdict.ACCEPTED || omitted.contains(Ingredient.SEQUENTIAL_TEST)) {
            return Optional.empty();
        }
        return doubt(
                Check.SEQUENTIAL_TEST,
                describe(forecast)
                        + (test.verdict() == SequentialTest.Verdict.REJECTED
                                ? ", but past forecasts were too far off to rely on that."
                                : ", but too few forecasts have been borne out to rely on that."));
    }

    private String describe(Forecast forecast) {
        return Wording.forecast(metric, forecast.shift(), forecast.spread()) + " against a tolerance of "
                + Wording.number(tolerance);
    }

    private static Optional<Doubt> doubt(Check check, String sentence) {
        return Optional.of(new Doubt(check, sentence));
    }
}
