package dev.weir.decider.deferral;

import static dev.weir.decider.deferral.Experiment.policy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.regression.SimpleRegression;
import org.junit.jupiter.api.Test;

/** Histories that would fool a simpler decider. */
class ScenarioTest {
    private final Random random = new Random(7);

    @Test
    void inputsThatAlwaysCancelledAreRerunWhenTheyMoveApart() {
        Experiment experiment = Experiment.ofScalars(policy(0.1).withAuditRate(0), x -> 100 * (x[0] - x[1]), 5, 5);
        for (int i = 0; i < 40; i++) {
            double both = 5 + random.nextGaussian();
            experiment.update(both, both);
        }
        double at = experiment.anchor()[0];

        assertThat(experiment.propose(at + 0.01, at + 0.01).defers()).isTrue();
        assertThat(experiment.propose(at + 0.01, at - 0.01).doubt().map(Doubt::check))
                .contains(Check.COVERAGE);
    }

    @Test
    void slowDriftIsRerunBeforeItLeavesTheTolerance() {
        Experiment experiment = Experiment.ofScalars(policy(1), x -> 2 * x[0], 0);
        for (int i = 1; i <= 500; i++) {
            experiment.update(0.02 * i);
        }

        assertThat(experiment.missed).isZero();
        assertThat(experiment.deferred).isGreaterThan(400);
    }

    @Test
    void aTiltThatKeepsTheMeanIsRerunAfterShiftsThatDidNotMatter() {
        double[] line = IntStream.range(0, 64).mapToDouble(i -> 100 + i).toArray();
        Experiment experiment = Experiment.ofColumn(policy(0.001).withAuditRate(0), ScenarioTest::trend, line);
        for (int i = 0; i < 30; i++) {
            double shift = random.nextGaussian();
            experiment.update(Arrays.stream(line).map(value -> value + shift).toArray());
        }
        double[] anchor = experiment.anchor();
        double[] tilted = IntStream.range(0, 64)
                .mapToDouble(i -> anchor[i] + 0.002 * (i - 31.5))
                .toArray();

        assertThat(experiment.deferred).isGreaterThan(10);
        assertThat(experiment.propose(tilted).defers()).isFalse();
    }

    @Test
    void noiseOfHalfTheToleranceNeverDefers() {
        Experiment experiment = Experiment.ofScalars(policy(1), x -> x[0] + 0.5 * random.nextGaussian(), 0);
        for (int i = 0; i < 300; i++) {
            experiment.update(0.01 * random.nextGaussian());
        }

        assertThat(experiment.deferred).isZero();
    }

    @Test
    void aMaximumIsFollowedThoughMostCellsDoNotMatterToIt() {
        double[] cells = random.doubles(50, 0, 10).toArray();
        Experiment experiment = Experiment.ofColumn(policy(0.25), StatUtils::max, cells);
        for (int i = 0; i < 600; i++) {
            int cell = random.nextInt(cells.length);
            cells[cell] = 10 * random.nextDouble() + random.nextGaussian();
            experiment.update(cells);
        }

        assertThat(experiment.needed).isGreaterThan(10);
        assertThat(experiment.deferred).isGreaterThan(300);
        assertThat(experiment.missed).isLessThanOrEqualTo(1);
    }

    @Test
    void aSensitivityThatSilentlyGrowsAHundredfoldIsSoonFoundOut() {
        double[] gain = {1};
        Experiment experiment = Experiment.ofScalars(policy(1), x -> gain[0] * x[0], 0);
        for (int i = 0; i < 200; i++) {
            experiment.update(0.5 * random.nextGaussian());
        }
        assertThat(experiment.deferred).isGreaterThan(100);

        gain[0] = 100;
        for (int i = 0; i < 500; i++) {
            experiment.update(0.5 * random.nextGaussian());
        }

        assertThat(experiment.missed).isLessThanOrEqualTo(experiment.needed / 75);
    }

    @Test
    void aCliffThatRunsHaveFallenOverIsNotCrossedInASmallStep() {
        Experiment experiment =
                Experiment.ofScalars(policy(1).withAuditRate(0), x -> 0.1 * x[0] + (x[0] > 3 ? 10 : 0), 0);
        for (double x : new double[] {4, 2, 3.5, 2.5}) {
            experiment.run(x);
        }
        for (int i = 0; i < 60; i++) {
            experiment.run(2 + 0.9 * random.nextDouble());
        }
        experiment.run(2.999);

        assertThat(experiment.propose(2.997).defers()).isTrue();
        assertThat(experiment.propose(3.001).reason()).startsWith("y jumped in every past run that took x0 through 3");
    }

    @Test
    void anInputThatAnotherHasMaskedIsDoubtedOnceThatOneMovesAway() {
        Experiment experiment = Experiment.ofScalars(policy(1), x -> x[0] * x[1], 0, 5);
        for (int i = 0; i < 60; i++) {
            experiment.run(0.1 * random.nextGaussian(), 5 + random.nextGaussian());
        }
        experiment.run(0, 5);
        double spreadAtHome = experiment.propose(0, 5.5).metrics().getFirst().spread();

        experiment.run(0.5, 5);

        Assessment away = experiment.propose(0.5, 5.5).metrics().getFirst();
        assertThat(away.spread()).isGreaterThan(3 * spreadAtHome);
        assertThat(away.shift()).isCloseTo(0.25, within(2 * away.spread()));
    }

    private static double trend(double[] values) {
        SimpleRegression line = new SimpleRegression();
        IntStream.range(0, values.length).forEach(i -> line.addData(i, values[i]));
        return line.getSlope();
    }
}
