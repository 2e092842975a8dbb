package dev.weir.decider.sensitivity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ReferenceValuesTest {
    /** The indices are those of the leading effects; a variance of NaN is not known in closed form. */
    record Reference(String name, Model model, double variance, List<Double> firstOrder, List<Double> total) {
        void check(Indices indices) {
            if (!Double.isNaN(variance)) {
                assertThat(indices.variance().value()).as(name).isCloseTo(variance, withinPercentage(2));
            }
            for (int i = 0; i < total.size(); i++) {
                Effect effect = indices.effects().get(i);
                assertThat(effect.firstOrder().value())
                        .as("%s %s", name, effect)
                        .isCloseTo(firstOrder.get(i), within(0.01));
                assertThat(effect.total().value()).as("%s %s", name, effect).isCloseTo(total.get(i), within(0.01));
            }
        }

        @Override
        public String toString() {
            return name;
        }
    }

    static Stream<Reference> references() {
        return Stream.of(
                new Reference("Ishigami", Model.ISHIGAMI, 13.8446, of(0.3139, 0.4424, 0), of(0.5576, 0.4424, 0.2437)),
                new Reference(
                        "g", Model.G, 0.46542, of(0.7162, 0.1790, 0.0237, 0.0072), of(0.7871, 0.2422, 0.0343, 0.0105)),
                new Reference(
                        "borehole",
                        Model.BOREHOLE,
                        Double.NaN,
                        of(0.8289, 0.0414, 0.0414, 0.0393, 0.0095),
                        of(0.8668, 0.0541, 0.0541, 0.0521, 0.0127)),
                // The effects are x1, x2, the two correlated pairs, and x1 with x2 as a named group.
                new Reference(
                        "correlated pairs",
                        Model.CORRELATED_PAIRS,
                        3.73,
                        of(0, 0, 0.2922, 0.4397, 0.2681),
                        of(0.2681, 0.2681, 0.2922, 0.4397, 0.2681)));
    }

    @Property(seed = "17", tries = 6, shrinking = ShrinkingMode.OFF)
    void fiveHundredAndTwelveRunsGiveEveryIndexToAHundredth(@ForAll long seed) {
        references().forEach(reference -> reference.check(reference.model().indices(512, seed)));
    }

    @ParameterizedTest
    @MethodSource("references")
    void samplingGivesThemTooWithIntervalsThatHoldThem(Reference reference) {
        Indices indices = reference.model().sampled(16_384, 1);

        reference.check(indices);
        for (int i = 0; i < reference.total().size(); i++) {
            Effect effect = indices.effects().get(i);
            assertThat(reference.firstOrder().get(i))
                    .isBetween(effect.firstOrder().low(), effect.firstOrder().high());
            assertThat(reference.total().get(i))
                    .isBetween(effect.total().low(), effect.total().high());
        }
    }

    private static List<Double> of(double... values) {
        return Arrays.stream(values).boxed().toList();
    }
}
