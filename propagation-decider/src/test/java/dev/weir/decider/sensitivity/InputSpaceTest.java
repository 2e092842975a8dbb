package dev.weir.decider.sensitivity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.weir.decider.sensitivity.Distribution.LogNormal;
import dev.weir.decider.sensitivity.Distribution.LogUniform;
import dev.weir.decider.sensitivity.Distribution.Normal;
import dev.weir.decider.sensitivity.Distribution.Triangular;
import dev.weir.decider.sensitivity.Distribution.TruncatedNormal;
import dev.weir.decider.sensitivity.Distribution.Uniform;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class InputSpaceTest {
    private static final List<UncertainInput> FOUR = Model.alike("x", 4, new Normal(5, 2));

    static Stream<Distribution> distributions() {
        return Stream.of(
                new Uniform(2, 5),
                new LogUniform(0.01, 10),
                new Triangular(1e9, 1e9 + 1, 1e9 + 4),
                new Normal(3, 0.5),
                new LogNormal(1, 0.4),
                new TruncatedNormal(new Normal(1, 2), 0, 3),
                new TruncatedNormal(new Normal(1, 2), 0, Double.POSITIVE_INFINITY));
    }

    @ParameterizedTest
    @MethodSource("distributions")
    void aDistributionsQuantilesHaveItsMeanAndDeviation(Distribution distribution) {
        double[] values = IntStream.range(0, 5000)
                .mapToDouble(i -> distribution.quantile((i + 0.5) / 5000))
                .toArray();

        assertThat(StatUtils.mean(values)).isCloseTo(distribution.mean(), within(0.001 * distribution.sd()));
        assertThat(Math.sqrt(StatUtils.variance(values))).isCloseTo(distribution.sd(), withinPercentage(0.3));
    }

    @Test
    void aDistributionWithoutSpreadIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> new Uniform(1, 1)).withMessageContaining("low < high");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Normal(1, Double.NaN))
                .withMessageContaining("sd > 0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new LogUniform(0, 1))
                .withMessageContaining("0 < low");
    }

    @ParameterizedTest
    @ValueSource(doubles = {-1, -0.36, 0.8, 1})
    void pointsHaveTheStatedCorrelation(double r) {
        Design design = Design.of(InputSpace.of(FOUR, List.of(new Correlation("x4", "x2", r)), List.of()), 1024, 1);
        double[][] points =
                IntStream.range(0, design.runs()).mapToObj(design::point).toArray(double[][]::new);

        var sampled = new PearsonsCorrelation().computeCorrelationMatrix(points);

        assertThat(sampled.getEntry(1, 3)).isCloseTo(r, within(0.01));
        assertThat(sampled.getEntry(0, 3)).isCloseTo(0, within(0.02));
    }

    @Test
    void impossibleCorrelationsAreNamedWithoutTheInnocentOnes() {
        List<Correlation> stated = List.of(
                new Correlation("x1", "x2", 0.1), new Correlation("x2", "x3", 0.9), new Correlation("x3", "x4", 0.9));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> InputSpace.of(FOUR, stated, List.of()))
                .withMessageContaining("among x2, x3, x4 cannot all hold: r(x2, x3) = 0.9, r(x3, x4) = 0.9");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Correlation("x1", "x2", 1.2))
                .withMessageContaining("x1 and x2 is 1.2");
    }

    @Test
    void namesThatDoNotFitAreRefused() {
        List<Correlation> tied = List.of(new Correlation("x1", "x2", 0.5));

        assertRefused(List.of(new Correlation("x1", "y", 0.5)), List.of(), "names y");
        assertRefused(List.of(tied.getFirst(), new Correlation("x2", "x1", 0.4)), List.of(), "stated twice");
        assertRefused(tied, List.of(new Group("g", List.of("x2", "x3"))), "all of x1, x2 or none");
        assertRefused(List.of(), List.of(new Group("x1", List.of("x2", "x3"))), "named x1");
    }

    private static void assertRefused(List<Correlation> correlations, List<Group> groups, String words) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> InputSpace.of(FOUR, correlations, groups))
                .withMessageContaining(words);
    }
}
