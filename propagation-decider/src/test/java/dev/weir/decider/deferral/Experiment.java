package dev.weir.decider.deferral;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.decider.factors.Changes;
import dev.weir.decider.factors.Input;
import dev.weir.decider.factors.Inputs;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;

/** Plays the engine for a metric "y" of an array of numbers, and keeps count of what the decider got wrong. */
final class Experiment {
    static final Duration COSTLY = Duration.ofMinutes(10);

    final List<Observation> past = new ArrayList<>();
    int deferred;
    int needed;
    int missed;

    private final Policy policy;
    private final BiFunction<double[], double[], Change> changes;
    private final ToDoubleFunction<double[]> metric;
    private Decider decider;
    private double[] anchor;
    private double anchorValue;
    private int streak;
    private long updates;

    private Experiment(
            Policy policy,
            BiFunction<double[], double[], Change> changes,
            ToDoubleFunction<double[]> metric,
            double[] start) {
        this.policy = policy;
        this.changes = changes;
        this.metric = metric;
        decider = Decider.of(policy, past);
        record(new Change.Uncaptured("this is the first run"), start, metric.applyAsDouble(start));
    }

    static Policy policy(double tolerance) {
        return Policy.of(Map.of("y", Tolerance.absolute(tolerance)));
    }

    /** The numbers are the scalars x0, x1 and so on. */
    static Experiment ofScalars(Policy policy, ToDoubleFunction<double[]> metric, double... start) {
        return new Experiment(policy, Experiment::scalarChange, metric, start);
    }

    /** The numbers are the column "t.csv:v". */
    static Experiment ofColumn(Policy policy, ToDoubleFunction<double[]> metric, double[] start) {
        return new Experiment(policy, (from, to) -> Changes.between(table(from), table(to), Map.of()), metric, start);
    }

    static Change scalarChange(double[] from, double[] to) {
        Map<String, Move> moves = new HashMap<>();
        for (int i = 0; i < from.length; i++) {
            if (from[i] != to[i]) {
                moves.put("x" + i, new Move.Scalar(from[i], to[i]));
            }
        }
        return new Change.Captured(moves);
    }

    private static Inputs table(double[] values) {
        StringBuilder text = new StringBuilder("id,v\n");
        for (int i = 0; i < values.length; i++) {
            text.append(i).append(',').append(values[i]).append('\n');
        }
        return Inputs.of(List.of(Input.of("t.csv", text.toString().getBytes(UTF_8))), Map.of());
    }

    Decider decider() {
        return decider;
    }

    double[] anchor() {
        return anchor.clone();
    }

    /** A dry run. */
    Decision propose(double... x) {
        return decider.decide(changes.apply(anchor, x), streak, COSTLY, updates);
    }

    Decision update(double... x) {
        Decision decision = propose(x);
        updates++;
        double value = metric.applyAsDouble(x);
        boolean matters =
                Math.abs(value - anchorValue) > decision.metrics().getFirst().tolerance();
        needed += matters ? 1 : 0;
        if (decision.defers()) {
            deferred++;
            streak++;
            missed += matters ? 1 : 0;
        } else {
            record(changes.apply(anchor, x), x, value);
        }
        return decision;
    }

    /** Runs whatever the decider would say. */
    Observation run(double... x) {
        return record(changes.apply(anchor, x), x, metric.applyAsDouble(x));
    }

    private Observation record(Change change, double[] x, double value) {
        Observation observation = decider.observe(change, Map.of("y", value));
        past.add(observation);
        decider = Decider.of(policy, past);
        anchor = x.clone();
        anchorValue = value;
        streak = 0;
        return observation;
    }
}
