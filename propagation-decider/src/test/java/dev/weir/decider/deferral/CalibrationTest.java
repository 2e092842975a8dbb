package dev.weir.decider.deferral;

import static dev.weir.decider.deferral.Experiment.COSTLY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class CalibrationTest {
    private static final Policy MIXED = Experiment.policy(1)
            .withUncertainties(Map.of("gain", StatedUncertainty.of(0.5), "t.csv:v", new StatedUncertainty(2, 40)));

    @Test
    void takesScalarsToTenUEachWayAndAFewCellsByThreeU() {
        List<Perturbation> plan = Calibration.plan(MIXED, 4, 1);

        assertThat(plan).extracting(Perturbation::factor).containsExactly("gain", "t.csv:v", "gain", "t.csv:v");
        assertThat(List.of(plan.get(0).shift(0), plan.get(2).shift(0))).containsExactly(5.0, -5.0);
        assertThat(plan.get(1).shifts()).hasSize(3).allSatisfy((cell, shift) -> {
            assertThat(cell).isBetween(0L, 39L);
            assertThat(Math.abs(shift)).isEqualTo(6);
        });
    }

    @Test
    void plansNothingWithoutAStatedUncertainty() {
        assertThat(Calibration.plan(Experiment.policy(1), 10, 1)).isEmpty();
    }

    @Property(seed = "1", tries = 30)
    void aLargerBudgetOnlyExtendsThePlan(@ForAll long seed, @ForAll @IntRange(max = 20) int budget) {
        assertThat(Calibration.plan(MIXED, budget + 5, seed).subList(0, budget))
                .isEqualTo(Calibration.plan(MIXED, budget, seed));
    }

    @Test
    void letsTheFirstUpdateBeDeferredAndLeavesTheAnchorInPlace() {
        Policy policy = Experiment.policy(0.5)
                .withUncertainties(Map.of("x0", StatedUncertainty.of(0.1), "x1", StatedUncertainty.of(0.1)))
                .withAuditRate(0);
        List<Observation> past = Experiment.ofScalars(policy, _ -> 7, 0, 0).past;
        for (Perturbation run : Calibration.plan(policy, 6, 1)) {
            Change change = new Change.Captured(Map.of(run.factor(), new Move.Scalar(0, run.shift(0))));
            past.add(Decider.of(policy, past).observeProbe(change, Map.of("y", 7 + 2 * run.shift(0))));
        }

        Change update = Experiment.scalarChange(new double[2], new double[] {0.02, 0.03});
        Decision decision = Decider.of(policy, past).decide(update, 0, COSTLY, 0);
        Assessment y = decision.metrics().getFirst();

        assertThat(past.getLast().anchor()).containsEntry("y", 7.0);
        assertThat(decision.defers()).isTrue();
        assertThat(y.shift()).isCloseTo(0.1, within(y.spread()));
    }
}
