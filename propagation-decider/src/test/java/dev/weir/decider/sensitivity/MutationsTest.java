package dev.weir.decider.sensitivity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.weir.decider.sensitivity.Distribution.Normal;
import java.util.List;
import org.junit.jupiter.api.Test;

class MutationsTest {
    private static final Indices ISHIGAMI = Model.ISHIGAMI.indices(256, 1);

    /** Its variance is 1 + 4 + 9. */
    private static final Indices LINEAR = new Model(
                    InputSpace.of(
                            Model.alike("z", 3, new Normal(0, 1)),
                            List.of(),
                            List.of(new Group("low", List.of("z1", "z2")))),
                    z -> z[0] + 2 * z[1] + 3 * z[2])
            .indices(64, 1);

    @Test
    void freezingAnAdditiveInputRescalesTheOthers() {
        Indices frozen = applied(ISHIGAMI.freeze("x2"));

        assertThat(firstOrder(frozen, "x1")).isCloseTo(0.5630, within(0.001));
        assertThat(firstOrder(frozen, "x2")).isZero();
        assertThat(frozen.variance().value()).isCloseTo(13.8446 - 6.125, within(0.01));
    }

    @Test
    void freezingAnInputThatInteractsIsRefusedSinceTheFormulaWouldBeFarOut() {
        Model fixed = new Model(
                Model.ISHIGAMI.inputs(), x -> Model.ISHIGAMI.function().applyAsDouble(new double[] {x[0], x[1], 0}));
        Indices truth = fixed.indices(256, 1);
        double formula = firstOrder(ISHIGAMI, "x1")
                * ISHIGAMI.variance().value()
                / truth.variance().value();

        assertThat(firstOrder(truth, "x1")).isCloseTo(0.0755, within(0.001));
        assertThat(formula).isCloseTo(0.656, within(0.001));
        assertThat(refusal(ISHIGAMI.freeze("x3"))).startsWith("x3 interacts with other inputs");
    }

    @Test
    void freezingIsRefusedWhileTheIntervalsLeaveRoomForInteraction() {
        assertThat(refusal(Model.ISHIGAMI.sampled(512, 1).freeze("x2"))).startsWith("x2 is not shown to be additive");
    }

    @Test
    void aGroupLosesTheShareOfAFrozenMemberAndIsFrozenWhole() {
        assertThat(firstOrder(applied(LINEAR.freeze("z1")), "low")).isCloseTo(4.0 / 13, within(1e-6));
        assertThat(firstOrder(applied(LINEAR.freeze("low")), "z3")).isCloseTo(1, within(1e-6));
        assertThat(refusal(applied(LINEAR.freeze("low")).freeze("z3"))).contains("no variance");
    }

    @Test
    void onlyWhatHasAnIndexCanBeFrozen() {
        assertThat(refusal(Model.CORRELATED_PAIRS.indices(128, 1).freeze("x3"))).contains("as x3 + x4");
        assertThat(refusal(LINEAR.freeze("y"))).isEqualTo("No input or group is named y.");
    }

    @Test
    void addingModelsWeightsEachByItsVariance() {
        Indices sum = applied(ISHIGAMI.plus(LINEAR, List.of()));

        assertThat(firstOrder(sum, "x2")).isCloseTo(6.125 / 27.8446, within(0.001));
        assertThat(firstOrder(sum, "z3")).isCloseTo(9 / 27.8446, within(0.001));
    }

    @Test
    void addingModelsWithSharedOrCorrelatedInputsIsRefused() {
        assertThat(refusal(LINEAR.plus(LINEAR, List.of()))).contains("both use z1, z2, z3");
        assertThat(refusal(ISHIGAMI.plus(LINEAR, List.of(new Correlation("z1", "x3", 0.2)))))
                .contains("r(z1, x3) = 0.2");
    }

    private static double firstOrder(Indices indices, String name) {
        return indices.effect(name).orElseThrow().firstOrder().value();
    }

    private static Indices applied(Mutation mutation) {
        return ((Mutation.Applied) mutation).indices();
    }

    private static String refusal(Mutation mutation) {
        return ((Mutation.Refused) mutation).reason();
    }
}
