package dev.weir.decider.deferral;

import static dev.weir.decider.deferral.Experiment.COSTLY;
import static dev.weir.decider.deferral.Experiment.policy;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class DeciderPropertiesTest {
    private static final double[] EXTREMES = {
        0, 1, -1, 1e-300, 1e300, -Double.MAX_VALUE, Double.MIN_VALUE, Double.NaN, Double.POSITIVE_INFINITY
    };

    /** Updates of every size to a random linear model of three scalars, with its metric in the given unit. */
    private static Experiment wander(long seed, double unit, int updates) {
        Random random = new Random(seed);
        double[] c = random.doubles(3, -5, 5).toArray();
        double[] x = new double[3];
        Experiment experiment =
                Experiment.ofScalars(policy(unit), at -> unit * (c[0] * at[0] + c[1] * at[1] + c[2] * at[2]), x);
        for (int i = 0; i < updates; i++) {
            x[random.nextInt(3)] += Math.pow(10, -3 * random.nextDouble()) * random.nextGaussian();
            experiment.update(x);
        }
        return experiment;
    }

    @Property(seed = "1", tries = 30)
    void aLinearModelIsMostlyDeferredAndNeverMissed(@ForAll long seed) {
        Experiment experiment = wander(seed, 1, 150);

        assertThat(experiment.missed).isZero();
        assertThat(experiment.deferred).isGreaterThan(60);
    }

    @Property(seed = "2", tries = 15)
    void theMetricsUnitDoesNotMatter(@ForAll long seed, @ForAll @IntRange(min = -60, max = 60) int exponent) {
        assertThat(wander(seed, Math.scalb(1.0, exponent), 60).deferred).isEqualTo(wander(seed, 1, 60).deferred);
    }

    @Property(seed = "3", tries = 100)
    void extremeNumbersNeitherThrowNorLeaveADoubtfulDeferral(@ForAll long seed) {
        Random random = new Random(seed);
        List<Observation> past = wander(seed, 1, 30).past;
        for (int i = 0; i < 6; i++) {
            Change change = new Change.Captured(
                    Map.of("x" + random.nextInt(4), new Move.Scalar(extreme(random), extreme(random))));
            Decider decider = Decider.of(policy(1), past);

            Decision decision = decider.decide(change, 0, COSTLY, seed);
            Observation record = decider.observe(change, Map.of("y", extreme(random)));
            past.add(record);

            Assessment y = decision.metrics().getFirst();
            assertThat(decision.sentence()).isNotBlank();
            assertThat(!decision.defers() || Math.abs(y.shift()) + y.spread() < 1)
                    .isTrue();
            assertThat(List.of(record.shifts(), record.predicted(), record.spreads(), record.anchor()))
                    .allMatch(numbers -> numbers.values().stream().allMatch(Double::isFinite));
        }
    }

    private static double extreme(Random random) {
        return EXTREMES[random.nextInt(EXTREMES.length)];
    }

    @Property(seed = "4", tries = 50)
    void movesSurviveTheirStoredForm(@ForAll double a, @ForAll double b, @ForAll double c) {
        assertThat(List.of(new Move.Scalar(a, b), new Move.Rows(a, b), new Move.Column(a, b, c, -a, -b, -c)))
                .allSatisfy(move -> assertThat(Move.of(move.fields())).isEqualTo(move));
    }
}
