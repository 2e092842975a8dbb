package dev.weir.benchmarks.decider;

import dev.weir.benchmarks.Bench;
import dev.weir.decider.deferral.Change;
import dev.weir.decider.deferral.Decider;
import dev.weir.decider.deferral.Move;
import dev.weir.decider.deferral.Observation;
import dev.weir.decider.deferral.Policy;
import dev.weir.decider.deferral.Tolerance;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/** Times a decision as an engine makes it: a fit to a full memory of records, and then the checks. */
public final class DecisionTime {
    private static final int DECISIONS = 200;
    private static final Policy POLICY = Policy.of(Map.of(Series.METRIC, Tolerance.absolute(1)));

    private DecisionTime() {}

    public static void main(String[] arguments) {
        Bench.table("Factors", "One decision, median", "95th percentile", "Deferrals", "Goal");
        IntStream.of(10, 30, 100).forEach(DecisionTime::time);
    }

    private static void time(int factors) {
        SplittableRandom random = new SplittableRandom(factors);
        double[] x = new double[factors];
        List<Observation> past = new ArrayList<>();
        DescriptiveStatistics millis = new DescriptiveStatistics();
        int deferred = 0;
        while (millis.getN() < DECISIONS) {
            Change change = edit(x, random);
            long start = System.nanoTime();
            Decider decider = Decider.of(POLICY, past);
            boolean defers = decider.decide(change, 0, Contender.COSTLY, random.nextLong())
                    .defers();
            long nanos = System.nanoTime() - start;
            if (past.size() == Decider.MEMORY) {
                millis.addValue(nanos / 1e6);
                deferred += defers ? 1 : 0;
                past.remove(0);
            }
            double y = Arrays.stream(x).map(Math::sin).sum();
            past.add(decider.observe(change, Map.of(Series.METRIC, y)));
        }
        Bench.row(
                Integer.toString(factors),
                "%.1f ms | %.1f ms | %d of %d | 20 ms",
                millis.getPercentile(50),
                millis.getPercentile(95),
                deferred,
                DECISIONS);
    }

    private static Change edit(double[] x, SplittableRandom random) {
        Map<String, Move> moves = new HashMap<>();
        for (int i : random.ints(0, x.length).distinct().limit(3).toArray()) {
            double from = x[i];
            x[i] = 0.1 * random.nextGaussian();
            moves.put("x" + i, new Move.Scalar(from, x[i]));
        }
        return new Change.Captured(moves);
    }
}
