package dev.weir.decider.sensitivity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.weir.decider.sensitivity.Distribution.LogUniform;
import dev.weir.decider.sensitivity.Distribution.Normal;
import dev.weir.decider.sensitivity.LocalAnalysis.Budgeted;
import dev.weir.decider.sensitivity.UncertaintyBudget.Share;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;

class UncertaintyBudgetTest {
    @Test
    void givesTheResistanceOfTheGumExampleToItsPrintedDigits() {
        InputSpace inputs = InputSpace.of(
                List.of(
                        new UncertainInput("V", new Normal(4.999, 0.0032)),
                        new UncertainInput("I", new Normal(0.019661, 9.5e-6)),
                        new UncertainInput("phi", new Normal(1.04446, 7.5e-4))),
                List.of(
                        new Correlation("V", "I", -0.36),
                        new Correlation("V", "phi", 0.86),
                        new Correlation("I", "phi", -0.65)),
                List.of());

        Budgeted resistance = (Budgeted) analyse(inputs, x -> x[0] * Math.cos(x[2]) / x[1]);

        assertThat(resistance.value()).isCloseTo(127.732, within(0.0005));
        assertThat(resistance.budget().combined()).isCloseTo(0.070, within(0.0005));
        assertThat(resistance.budget().withoutCovariance()).isCloseTo(0.194, within(0.0005));
        assertThat(resistance.budget().shares())
                .extracting(share -> share.group().name())
                .containsExactly("V + I + phi");
    }

    @Property(seed = "31", tries = 50)
    void sharesAreThoseOfTheCovarianceFormula(
            @ForAll @DoubleRange(min = -1, max = 1) double r, @ForAll @DoubleRange(min = -5, max = 5) double c) {
        InputSpace inputs = InputSpace.of(
                Model.alike("x", 3, new Normal(0, 2)), List.of(new Correlation("x1", "x2", r)), List.of());
        double variance = 4 * (1 + c * c + 2 * r * c + 9);

        UncertaintyBudget budget = UncertaintyBudget.of(inputs, new double[] {1, c, 3});

        assertThat(budget.combined()).isCloseTo(Math.sqrt(variance), within(1e-9));
        assertThat(budget.shares().stream().mapToDouble(Share::index).sum()).isCloseTo(1, within(1e-9));
        assertThat(budget.shares().getLast().index()).isCloseTo(36 / variance, within(1e-9));
    }

    @Test
    void aSkewedInputIsNotSteppedOutOfItsRange() {
        InputSpace inputs = InputSpace.independent(List.of(new UncertainInput("rate", new LogUniform(1e-6, 1))));

        assertThat(new LocalDesign(inputs).point(1)[0]).isGreaterThan(1e-6);
    }

    @Test
    void aMetricThatIsNotANumberGetsAStatement() {
        InputSpace inputs = InputSpace.independent(List.of(new UncertainInput("x", new Normal(0.5, 1))));

        assertThat(((Analysis.Inconclusive) analyse(inputs, x -> Math.sqrt(x[0]))).statement())
                .contains("first at x=-0.5");
    }

    private static LocalAnalysis analyse(InputSpace inputs, ToDoubleFunction<double[]> model) {
        LocalDesign design = new LocalDesign(inputs);
        double[] outputs = IntStream.range(0, design.runs())
                .mapToDouble(run -> model.applyAsDouble(design.point(run)))
                .toArray();
        return design.analyse(outputs, Set.of());
    }
}
