package dev.weir.decider.sensitivity;

import dev.weir.decider.sensitivity.Analysis.Cause;
import dev.weir.decider.sensitivity.Analysis.Inconclusive;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;

/** One metric's value in each run of a design. */
final class Outputs {
    /** A spread of this many units in the last place is rounding, not an effect of the inputs. */
    private static final int ROUNDING = 16;

    private final double[] values;
    private final IntFunction<String> describeRun;

    Outputs(double[] values, int runs, IntFunction<String> describeRun) {
        if (values.length != runs) {
            throw new IllegalArgumentException(
                    "the design has " + runs + " runs, but got " + values.length + " outputs");
        }
        this.values = values;
        this.describeRun = describeRun;
    }

    /** Runs seldom fail at random, so an estimate from the rest would describe some other distribution. */
    Optional<Inconclusive> gap(Set<Integer> failed) {
        return gap(Cause.FAILED_RUNS, "The steps failed", failed::contains)
                .or(() ->
                        gap(Cause.NOT_A_NUMBER, "The metric is not a finite number", i -> !Double.isFinite(values[i])));
    }

    Optional<Inconclusive> constancy() {
        if (StatUtils.max(values) - StatUtils.min(values) > ROUNDING * Math.ulp(values[0])) {
            return Optional.empty();
        }
        String statement =
                "The metric is %s in all %s runs, so they show no variance to share out. Do the steps read these inputs?"
                        .formatted(values[0], values.length);
        return Optional.of(new Inconclusive(Cause.CONSTANT, statement));
    }

    /** Centred and within -1 to 1, so that neither a large offset nor an extreme unit costs precision. */
    double[] standardised() {
        double mean = StatUtils.mean(values);
        double scale = scale();
        return Arrays.stream(values).map(value -> (value - mean) / scale).toArray();
    }

    double scale() {
        return StatUtils.max(values) - StatUtils.min(values);
    }

    private Optional<Inconclusive> gap(Cause cause, String what, IntPredicate affected) {
        int[] runs = IntStream.range(0, values.length).filter(affected).toArray();
        if (runs.length == 0) {
            return Optional.empty();
        }
        String statement =
                "%s in %s of %s runs, first at %s. Mend the steps, or narrow the distributions to where they work."
                        .formatted(what, runs.length, values.length, describeRun.apply(runs[0]));
        return Optional.of(new Inconclusive(cause, statement));
    }
}
