package dev.weir.objects.propagation;

import dev.weir.objects.Commit;
import dev.weir.objects.Ruling;
import java.util.Map;

/**
 * One recorded decision.
 *
 * @param metrics for each metric, the numbers that the decision rested on
 */
public record Decided(
        Commit.Header commit, Ruling.Outcome outcome, String reason, Map<String, Map<String, Double>> metrics) {}
