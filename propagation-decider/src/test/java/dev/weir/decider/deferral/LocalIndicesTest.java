package dev.weir.decider.deferral;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.weir.decider.sensitivity.Correlation;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.junit.jupiter.api.Test;

class LocalIndicesTest {
    private static final Policy HALF_U = Policy.of(Map.of("y", Tolerance.parse("y", "0.5u")));
    private static final Policy TWO_SCALARS =
            HALF_U.withUncertainties(Map.of("x0", StatedUncertainty.of(1), "x1", StatedUncertainty.of(1)));

    private final Random random = new Random(3);

    private Experiment sampled(Policy policy, ToDoubleFunction<double[]> metric, int runs, double... centre) {
        Experiment experiment = Experiment.ofScalars(policy, metric, centre);
        for (int run = 0; run < runs; run++) {
            experiment.run(IntStream.range(0, centre.length)
                    .mapToDouble(
                            i -> centre[i] + policy.uncertainties().get("x" + i).u() * random.nextGaussian())
                    .toArray());
        }
        return experiment;
    }

    private static double tolerance(Decider decider) {
        return decider.decide(new Change.Captured(Map.of()), 0, Experiment.COSTLY, 0)
                .metrics()
                .getFirst()
                .tolerance();
    }

    @Test
    void indicesAreTheFactorsSharesOfTheVariance() {
        LocalIndices indices = sampled(TWO_SCALARS, x -> 3 * x[0] + 4 * x[1], 30, 0, 0)
                .decider()
                .localIndices()
                .get("y");

        assertThat(indices.combined()).isCloseTo(5, withinPercentage(1));
        assertThat(indices.shares().get(0).index()).isCloseTo(0.36, within(0.01));
        assertThat(indices.shares().get(1).index()).isCloseTo(0.64, within(0.01));
    }

    @Test
    void statedCorrelationsGiveTheResistanceOfTheGumExample() {
        Policy policy = HALF_U.withUncertainties(Map.of(
                        "x0", StatedUncertainty.of(0.0032),
                        "x1", StatedUncertainty.of(9.5e-6),
                        "x2", StatedUncertainty.of(7.5e-4)))
                .withCorrelations(List.of(
                        new Correlation("x0", "x1", -0.36),
                        new Correlation("x0", "x2", 0.86),
                        new Correlation("x1", "x2", -0.65)));

        Experiment experiment = sampled(policy, x -> x[0] * Math.cos(x[2]) / x[1], 40, 4.999, 0.019661, 1.04446);

        assertThat(experiment.decider().localIndices().get("y").combined()).isCloseTo(0.070, within(0.0005));
    }

    @Test
    void theMeanOfAColumnIsUncertainByUOverRootN() {
        double[] cells = random.doubles(100, 0, 50).toArray();
        Policy policy = HALF_U.withUncertainties(Map.of("t.csv:v", new StatedUncertainty(2, 100)));
        Experiment experiment = Experiment.ofColumn(policy, StatUtils::mean, cells);
        for (int run = 0; run < 20; run++) {
            cells[random.nextInt(100)] += random.nextGaussian();
            experiment.run(cells);
        }

        assertThat(experiment.decider().localIndices().get("y").combined()).isCloseTo(0.2, withinPercentage(2));
    }

    @Test
    void aToleranceInUIsFixedUntilTheUncertaintiesAreRestated() {
        double[] gain = {1};
        Experiment experiment = sampled(TWO_SCALARS, x -> gain[0] * (3 * x[0] + 4 * x[1]), 30, 0, 0);
        double fixed = tolerance(experiment.decider());
        Policy restated =
                HALF_U.withUncertainties(Map.of("x0", StatedUncertainty.of(0.1), "x1", StatedUncertainty.of(0.1)));

        assertThat(fixed).isCloseTo(2.5, withinPercentage(2));
        assertThat(tolerance(Decider.of(restated, experiment.past))).isCloseTo(0.25, withinPercentage(2));

        gain[0] = 10;
        IntStream.range(0, 20).forEach(_ -> experiment.run(random.nextGaussian(), random.nextGaussian()));

        assertThat(tolerance(experiment.decider())).isEqualTo(fixed);
    }

    @Test
    void aToleranceInUDefersNothingWhileAnUncertainFactorHasNotMovedOnItsOwn() {
        Experiment idle = Experiment.ofScalars(TWO_SCALARS, x -> x[0] + x[1], 0, 0);
        Experiment tied = Experiment.ofScalars(TWO_SCALARS, x -> x[0] + x[1], 0, 0);
        for (int run = 0; run < 20; run++) {
            double x = random.nextGaussian();
            idle.run(x, 0);
            tied.run(x, x);
        }

        assertThat(idle.propose(idle.anchor()[0] + 1e-6, 0).sentence()).contains("not known yet");
        assertThat(tied.decider().localIndices()).isEmpty();
    }

    @Test
    void uncertaintiesThatWouldMoreThanDoubleTheMetricsAreObjectedTo() {
        Decider decider =
                sampled(TWO_SCALARS, x -> x[0] + 0.01 * x[1], 30, 0, 0).decider();

        assertThat(decider.objectionTo(Map.of("x1", StatedUncertainty.of(10)))).isEmpty();
        assertThat(decider.objectionTo(Map.of("x0", StatedUncertainty.of(10))).orElseThrow())
                .startsWith("The new uncertainties would raise that of y from 1");
    }

    @Test
    void correlationsThatCannotAllHoldAreRefusedByName() {
        StatedUncertainty one = StatedUncertainty.of(1);
        List<Correlation> impossible = List.of(
                new Correlation("p", "q", 0.9), new Correlation("q", "r", 0.9), new Correlation("p", "r", -0.9));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> HALF_U.withUncertainties(Map.of("p", one, "q", one, "r", one))
                        .withCorrelations(impossible))
                .withMessageContaining("among p, q, r cannot all hold");
    }

    @Test
    void aCorrelationWithAnUnknownFactorIsRefusedByName() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> TWO_SCALARS.withCorrelations(List.of(new Correlation("x0", "drift", 0.5))))
                .withMessageContaining("drift");
    }
}
