package dev.weir.decider.sensitivity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.weir.decider.sensitivity.Analysis.Cause;
import dev.weir.decider.sensitivity.Analysis.Estimated;
import dev.weir.decider.sensitivity.Analysis.Inconclusive;
import dev.weir.decider.sensitivity.Distribution.LogNormal;
import dev.weir.decider.sensitivity.Distribution.LogUniform;
import dev.weir.decider.sensitivity.Distribution.Normal;
import dev.weir.decider.sensitivity.Distribution.Triangular;
import dev.weir.decider.sensitivity.Distribution.TruncatedNormal;
import dev.weir.decider.sensitivity.Distribution.Uniform;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class DesignTest {
    private static final InputSpace CUBE = InputSpace.independent(Model.alike("x", 3, new Uniform(0, 1)));

    /** Stripes too fine for any polynomial, which take half of the variance. */
    private static final Model STRIPES = new Model(CUBE, x -> x[0] + 50 * x[1] % 1);

    @Property(seed = "23", tries = 30)
    void aLargerBudgetOfTheSameKindRepeatsTheRunsOfASmallerOne(
            @ForAll long seed, @ForAll @IntRange(min = 20, max = 600) int runs, @ForAll boolean sampling) {
        int budget = sampling ? 2000 + runs : runs;
        Design smaller = Design.of(CUBE, budget, seed);
        Design larger = Design.of(CUBE, 2 * budget, seed);

        assertThat(smaller.runs()).isBetween(budget - 4, budget);
        assertThat(larger.point(smaller.runs() - 1)).isEqualTo(smaller.point(smaller.runs() - 1));
    }

    @Test
    void aSmoothModelIsGivenToPolynomialChaosEvenOnALargeBudget() {
        assertThat(((Estimated) Model.ISHIGAMI.analyse(2000, 1)).method()).isInstanceOf(Method.Chaos.class);
    }

    @Test
    void aRoughModelIsRefusedUntilTheBudgetAllowsSampling() {
        Inconclusive small = (Inconclusive) STRIPES.analyse(300, 1);
        Estimated large = (Estimated) STRIPES.analyse(10_240, 1);

        assertThat(small.cause()).isEqualTo(Cause.TOO_FEW_RUNS);
        assertThat(small.statement()).contains("300 runs", "held-out", "starts at 1280");
        assertThat(large.method()).isEqualTo(new Method.Sampling(2048));
        Estimate stripes = large.indices().effect("x2").orElseThrow().total();
        assertThat(0.5).isBetween(stripes.low(), stripes.high());
        assertThat(stripes.margin()).isLessThan(0.05);
    }

    @Property(seed = "29", tries = 20)
    void noiseIsNeverGivenIndices(@ForAll long seed, @ForAll @IntRange(min = 20, max = 200) int budget) {
        Random random = new Random(seed);

        assertThat(new Model(CUBE, _ -> random.nextGaussian()).analyse(budget, seed))
                .isInstanceOf(Inconclusive.class);
    }

    @Test
    void theIntervalsAllowForWhatAPolynomialMisses() {
        Model step = new Model(CUBE, x -> (x[0] > 0.3 ? 1 : 0) + x[1]);

        Estimate index = step.indices(512, 1).effect("x1").orElseThrow().firstOrder();

        assertThat(0.21 / (0.21 + 1.0 / 12)).isBetween(index.low(), index.high());
    }

    @Test
    void inASumEachInputOfAnyDistributionHasItsShareOfTheVariance() {
        List<UncertainInput> terms = List.of(
                new UncertainInput("a", new LogUniform(0.1, 5)),
                new UncertainInput("b", new Triangular(0, 1, 5)),
                new UncertainInput("c", new LogNormal(0, 0.6)),
                new UncertainInput("d", new TruncatedNormal(new Normal(1, 2), 0, Double.POSITIVE_INFINITY)));
        double variance = terms.stream().mapToDouble(DesignTest::variance).sum();

        Indices indices =
                new Model(InputSpace.independent(terms), x -> Arrays.stream(x).sum()).indices(256, 1);

        assertThat(terms)
                .allSatisfy(term -> assertThat(indices.effect(term.name())
                                .orElseThrow()
                                .firstOrder()
                                .value())
                        .isCloseTo(variance(term) / variance, within(0.01)));
    }

    @Test
    void aLargeOffsetAndATinyUnitChangeNoIndex() {
        Indices indices = new Model(CUBE, x -> 1e-200 * (1e9 + x[0] + 2 * x[1])).indices(64, 1);

        assertThat(indices.effect("x2").orElseThrow().firstOrder().value()).isCloseTo(0.8, within(1e-4));
    }

    @Test
    void constantOutputFailedRunsAndNaNGetAStatement() {
        Design design = Design.of(CUBE, 20, 1);
        double[] outputs = new double[20];
        Arrays.fill(outputs, 2.5);
        assertInconclusive(design.analyse(outputs), Cause.CONSTANT, "is 2.5 in all 20 runs");

        outputs[7] = Double.NaN;
        assertInconclusive(
                design.analyse(outputs), Cause.NOT_A_NUMBER, "1 of 20 runs, first at x1=" + design.point(7)[0]);
        assertInconclusive(design.analyse(outputs, Set.of(3, 7)), Cause.FAILED_RUNS, "failed in 2 of 20 runs");
    }

    @Test
    void refusesATinyBudgetAndOutputsOfAnotherDesign() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Design.of(CUBE, 5, 1))
                .withMessageContaining("20 to");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Design.of(CUBE, 20, 1).analyse(new double[19]))
                .withMessageContaining("19 outputs");
    }

    private static double variance(UncertainInput input) {
        return Math.pow(input.distribution().sd(), 2);
    }

    private static void assertInconclusive(Analysis analysis, Cause cause, String words) {
        assertThat(((Inconclusive) analysis).cause()).isEqualTo(cause);
        assertThat(((Inconclusive) analysis).statement()).contains(words);
    }
}
