package dev.weir.objects.propagation;

import dev.weir.objects.Commit;
import dev.weir.objects.Ruling;
import java.util.List;
import java.util.Map;

/**
 * One recorded decision.
 *
 * @param metrics for each metric, the numbers that the decision rested on and, after a run, its {@code value}
 * @param tests for each metric, the sequential test's log likelihood ratio after each observation
 */
public record Decided(
        Commit.Header commit,
        Ruling.Outcome outcome,
        String reason,
        Map<String, Map<String, Double>> metrics,
        Map<String, List<Double>> tests) {}
