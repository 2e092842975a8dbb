package dev.weir.engine.evidence;

import dev.weir.decider.deferral.Assessment;
import dev.weir.decider.deferral.Decision;
import dev.weir.decider.deferral.Move;
import dev.weir.decider.deferral.Observation;
import dev.weir.objects.Grounds;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Turns the decider's values into their stored form, and back. These names are part of the store format. */
public final class Lessons {
    /** The one number of a metric in a trial. */
    public static final String VALUE = "value";

    private Lessons() {}

    public static Grounds.Lesson of(Observation observation) {
        Map<String, Map<String, Double>> moves = new TreeMap<>();
        observation.moves().forEach((factor, move) -> moves.put(factor, move.fields()));
        Map<String, Map<String, Double>> quantities = new TreeMap<>(Map.of(
                "shift", observation.shifts(),
                "predicted", observation.predicted(),
                "spread", observation.spreads(),
                "breached", observation.breached(),
                "anchor", observation.anchor(),
                "combined", observation.combinedUncertainties()));
        return new Grounds.Lesson(moves, quantities, observation.basis(), observation.thresholdScale());
    }

    static Observation observation(Grounds.Lesson lesson, boolean probe) {
        Map<String, Move> moves = new TreeMap<>();
        lesson.moves().forEach((factor, fields) -> moves.put(factor, Move.of(fields)));
        Function<String, Map<String, Double>> quantity =
                name -> lesson.quantities().getOrDefault(name, Map.of());
        return new Observation(
                moves,
                quantity.apply("shift"),
                quantity.apply("predicted"),
                quantity.apply("spread"),
                quantity.apply("breached"),
                probe,
                quantity.apply("anchor"),
                quantity.apply("combined"),
                lesson.uncertainties(),
                lesson.thresholdScale());
    }

    /** The metrics of the anchor after a run. */
    public static Map<String, Double> measured(Grounds.Lesson lesson) {
        return observation(lesson, false).anchor();
    }

    /** A decision's numbers by metric, less those that could not be worked out. */
    public static Map<String, Map<String, Double>> numbers(Decision decision) {
        Map<String, Map<String, Double>> metrics = new TreeMap<>();
        for (Assessment metric : decision.metrics()) {
            Map<String, Double> numbers = new LinkedHashMap<>();
            numbers.put("shift", metric.shift());
            numbers.put("spread", metric.spread());
            numbers.put("tolerance", metric.tolerance());
            numbers.put("weighted-sum", metric.weightedSum());
            numbers.put("threshold", metric.threshold());
            numbers.put("runs", (double) metric.runs());
            List<Double> path = metric.test().path();
            if (!path.isEmpty()) {
                numbers.put("log-likelihood-ratio", path.getLast());
                numbers.put("reject-at", metric.test().lowerBound());
                numbers.put("accept-at", metric.test().upperBound());
            }
            numbers.values().removeIf(number -> !Double.isFinite(number));
            metrics.put(metric.metric(), numbers);
        }
        return metrics;
    }

    public static Map<String, List<Double>> tests(Decision decision) {
        return decision.metrics().stream()
                .collect(Collectors.toMap(
                        Assessment::metric, metric -> metric.test().path()));
    }
}
