package dev.weir.decider.deferral;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;

/**
 * Decides between deferring and rerunning a block of steps. It is an immutable function of a policy and the records of
 * past runs: build one, ask it to {@link #decide}, and after any real run store what {@link #observe} returns.
 */
public final class Decider {
    /** How many of the newest records are worth passing in. */
    public static final int MEMORY = Evidence.MOST_PAIRS;

    private static final int LONGEST_STREAK = 50;
    private static final double BREACH_PENALTY = 0.8;

    private final Policy policy;
    private final Set<Ingredient> omitted;
    private final Observation last;
    private final Map<String, Judge> judges = new TreeMap<>();

    private Decider(Policy policy, List<Observation> past, Set<Ingredient> omitted) {
        this.policy = policy;
        this.omitted = Set.copyOf(omitted);
        last = past.isEmpty() ? Observation.NONE : past.getLast();
        for (Map.Entry<String, Tolerance> metric : policy.tolerances().entrySet()) {
            judges.put(metric.getKey(), new Judge(metric.getKey(), metric.getValue(), policy, past, this.omitted));
        }
    }

    /** Fits the surrogates to the records of real runs with the present code and environment, oldest first. */
    public static Decider of(Policy policy, List<Observation> past) {
        return new Decider(policy, past, Set.of());
    }

    /** A decider with parts taken out. It is for measuring what they are worth, and promises nothing. */
    public static Decider without(Set<Ingredient> omitted, Policy policy, List<Observation> past) {
        return new Decider(policy, past, omitted);
    }

    /**
     * Defers only if every check passes for every metric.
     *
     * @param change measured from the anchor, not from the previous version, or slow drift would go unseen
     * @param deferralsInARow since the anchor was run
     * @param cost T, the time that the steps take
     * @param seed for the audit draw; derive it from the inputs' content, so that a dry run and the real one agree
     */
    public Decision decide(Change change, int deferralsInARow, Duration cost, long seed) {
        double cheapness =
                omitted.contains(Ingredient.COMPLEXITY) ? 0 : policy.weights().cheapness(cost);
        Decision onMerit = onMerit(change, cost, cheapness);
        if (!onMerit.defers()) {
            return onMerit;
        }
        if (deferralsInARow >= LONGEST_STREAK) {
            return onMerit.despite(Check.STREAK, "The last " + deferralsInARow + " updates were all deferred.");
        }
        if (new SplittableRandom(seed).nextDouble() < policy.auditRate()) {
            return onMerit.despite(
                    Check.AUDIT, "This update was drawn for an audit of the forecast that " + onMerit.reason());
        }
        return onMerit;
    }

    /** By metric, for those with enough evidence on every factor that has a stated uncertainty. */
    public Map<String, LocalIndices> localIndices() {
        Map<String, LocalIndices> indices = new TreeMap<>();
        judges.forEach((metric, judge) -> judge.localIndices(policy).ifPresent(found -> indices.put(metric, found)));
        return indices;
    }

    /** Why an update that restates the uncertainties should be held: it would more than double some metric's u_c. */
    public Optional<String> objectionTo(Map<String, StatedUncertainty> restated) {
        Map<String, StatedUncertainty> merged = new HashMap<>(policy.uncertainties());
        merged.putAll(restated);
        Policy proposed = policy.withUncertainties(merged);
        for (Map.Entry<String, Judge> metric : judges.entrySet()) {
            double before = combined(metric.getValue(), policy);
            double after = combined(metric.getValue(), proposed);
            if (after > 2 * before) {
                return Optional.of("The new uncertainties would raise that of " + metric.getKey() + " from "
                        + Wording.number(before) + " to " + Wording.number(after) + ".");
            }
        }
        return Optional.empty();
    }

    private static double combined(Judge judge, Policy stated) {
        return judge.localIndices(stated).map(LocalIndices::combined).orElse(Double.NaN);
    }

    private Decision onMerit(Change change, Duration cost, double cheapness) {
        List<Assessment> assessments = new ArrayList<>();
        Doubt first = null;
        for (Judge judge : judges.values()) {
            Assessment assessment = judge.assess(change, cheapness);
            assessments.add(assessment);
            Doubt doubt = assessment.doubt().orElse(null);
            if (doubt != null && (first == null || doubt.check().compareTo(first.check()) < 0)) {
                first = doubt;
            }
        }
        return new Decision(Optional.ofNullable(first), assessments, cost);
    }

    /**
     * The record of a real run, which becomes the anchor. Any run that the evidence would have let pass serves as an
     * audit, whatever the reason for running it.
     *
     * @param change uncaptured for the first run
     * @param metrics as measured; leave out one that could not be read
     */
    public Observation observe(Change change, Map<String, Double> metrics) {
        return observation(change, metrics, /* probe= */ false);
    }

    /** The record of a calibration or sensitivity run, which was measured from the anchor and leaves it in place. */
    public Observation observeProbe(Change change, Map<String, Double> metrics) {
        return observation(change, metrics, /* probe= */ true);
    }

    private Observation observation(Change change, Map<String, Double> metrics, boolean probe) {
        Map<String, Double> measured = new HashMap<>(metrics);
        measured.values().removeIf(value -> !Double.isFinite(value));
        Map<String, Move> moves = new HashMap<>();
        Map<String, Double> shifts = new HashMap<>();
        Map<String, Double> predicted = new HashMap<>();
        Map<String, Double> spreads = new HashMap<>();
        if (change instanceof Change.Captured captured && teaches(captured)) {
            moves.putAll(captured.moves());
            measured.forEach((metric, value) ->
                    shifts.put(metric, value - last.anchor().getOrDefault(metric, Double.NaN)));
            shifts.values().removeIf(shift -> !Double.isFinite(shift));
            judges.forEach((metric, judge) -> judge.testableForecast(captured.moves())
                    .ifPresent(forecast -> {
                        predicted.put(metric, forecast.shift());
                        spreads.put(metric, forecast.spread());
                    }));
        }
        Map<String, Double> breached = breaches(change, shifts);
        return new Observation(
                moves,
                shifts,
                predicted,
                spreads,
                breached,
                probe,
                probe ? last.anchor() : measured,
                combinedUncertainties(),
                policy.uncertaintyBasis(),
                last.thresholdScale() * (breached.isEmpty() ? 1 : BREACH_PENALTY));
    }

    private static boolean teaches(Change.Captured change) {
        return change.moves().size() <= Evidence.MOST_FACTORS
                && change.moves().values().stream()
                        .flatMap(move -> move.fields().values().stream())
                        .allMatch(Double::isFinite);
    }

    private Map<String, Double> breaches(Change change, Map<String, Double> shifts) {
        Decision decision = onMerit(change, Duration.ZERO, /* cheapness= */ 0);
        Map<String, Double> breached = new HashMap<>();
        for (Assessment assessment : decision.metrics()) {
            double shift = shifts.getOrDefault(assessment.metric(), 0.0);
            if (decision.defers() && Math.abs(shift) > assessment.tolerance()) {
                breached.put(assessment.metric(), assessment.tolerance());
            }
        }
        return breached;
    }

    private Map<String, Double> combinedUncertainties() {
        Map<String, Double> fixed = new HashMap<>();
        judges.forEach((metric, judge) -> fixed.put(metric, judge.combinedUncertainty()));
        fixed.values().removeIf(u -> !(u > 0 && Double.isFinite(u)));
        return fixed;
    }
}
