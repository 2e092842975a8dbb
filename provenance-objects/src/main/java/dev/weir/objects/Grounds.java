package dev.weir.objects;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The reasoning and the evidence behind a ruling. It quotes data, so it is stored as content and not in the journal.
 *
 * @param steps for a deferral, the steps that were out of date
 * @param metrics for each metric, the numbers of the decision, or its value in a trial
 * @param tests for each metric, the path of the sequential test
 * @param anchor the encoded {@link Anchor}, if the ruling set one
 */
public record Grounds(
        String reason,
        List<String> steps,
        Map<String, Map<String, Double>> metrics,
        Map<String, List<Double>> tests,
        @Nullable Lesson lesson,
        @Nullable Content anchor) {
    /** Grounds that are nothing but some numbers. */
    public static Grounds of(String subject, Map<String, Double> numbers, @Nullable Lesson lesson) {
        return new Grounds("", List.of(), Map.of(subject, numbers), Map.of(), lesson, null);
    }

    /**
     * What one real run taught the decider.
     *
     * @param moves how each factor moved
     * @param quantities each measured or predicted quantity, by metric
     * @param uncertainties identifies the uncertainties that were stated at the time
     */
    public record Lesson(
            Map<String, Map<String, Double>> moves,
            Map<String, Map<String, Double>> quantities,
            String uncertainties,
            double thresholdScale) {}
}
