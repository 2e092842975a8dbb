package dev.weir.decider.deferral;

import static dev.weir.decider.deferral.Experiment.COSTLY;
import static dev.weir.decider.deferral.Experiment.policy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeciderTest {
    private static final Policy POLICY = policy(0.5).withAuditRate(0);
    private static final Change SMALL = move("x0", 10, 10.01);

    /** Twenty runs of y = 3·x0 + x1, ending at (10, 10). */
    private static Experiment trained(Policy policy) {
        Random random = new Random(1);
        Experiment experiment = Experiment.ofScalars(policy, x -> 3 * x[0] + x[1], 10, 10);
        for (int i = 0; i < 19; i++) {
            experiment.run(10 + random.nextGaussian(), 10 + random.nextGaussian());
        }
        experiment.run(10, 10);
        return experiment;
    }

    private static Change move(String factor, double from, double to) {
        return new Change.Captured(Map.of(factor, new Move.Scalar(from, to)));
    }

    private static Check failed(Decision decision) {
        return decision.doubt().orElseThrow().check();
    }

    @Test
    void aDeferralGivesItsNumbersAndASentence() {
        Decision decision = trained(POLICY).propose(10.01, 10);

        Assessment y = decision.metrics().getFirst();
        assertThat(decision.defers()).isTrue();
        assertThat(y.shift()).isCloseTo(0.03, within(1e-4));
        assertThat(y.weightedSum()).isCloseTo((1.2 * y.shift() + 2.5 * y.spread()) / 0.5 + 10.0 / 600, within(1e-12));
        assertThat(y.test().path()).last().matches(end -> end >= y.test().upperBound());
        assertThat(decision.sentence())
                .matches("Deferred: y should move by 0.03 \\+/- 0.0\\d+, within its tolerance of 0.5."
                        + " Evidence: 20 runs. Saves about 10 min.");
    }

    @ParameterizedTest
    @CsvSource({"PT42.4S, 42 s", "PT2M30S, 2.5 min", "PT61M, 61 min", "PT26H10M, 26 h"})
    void theTimeSavedIsGivenInAFittingUnit(Duration cost, String words) {
        assertThat(trained(POLICY).decider().decide(SMALL, 0, cost, 0).sentence())
                .endsWith("Saves about " + words + ".");
    }

    @Test
    void aRerunClaimsNoSaving() {
        assertThat(trained(POLICY).decider().decide(SMALL, 50, COSTLY, 0).sentence())
                .isEqualTo("Rerun: The last 50 updates were all deferred.");
    }

    @Test
    void aBreakpointThatIsNoNumberIsRefusedByName() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> POLICY.withBreakpoints(Map.of("x0", List.of(Double.NaN))))
                .withMessageContaining("x0");
    }

    @Test
    void nothingIsDeferredBeforeThereIsEvidence() {
        Experiment experiment = Experiment.ofScalars(POLICY, x -> x[0], 10);
        experiment.run(11);

        assertThat(failed(Decider.of(POLICY, List.of()).decide(SMALL, 0, COSTLY, 0)))
                .isEqualTo(Check.EVIDENCE);
        assertThat(experiment.propose(11.001).reason()).contains("too little evidence on y", "1 run");
    }

    @Test
    void anUncapturedChangeRerunsAndTeachesNothingButMovesTheAnchor() {
        Decider decider = trained(POLICY).decider();
        Change change = new Change.Uncaptured("notes.txt changed");

        Observation record = decider.observe(change, Map.of("y", 7.0));

        assertThat(decider.decide(change, 0, COSTLY, 0).reason()).contains("because notes.txt changed");
        assertThat(record.shifts()).isEmpty();
        assertThat(record.anchor()).containsEntry("y", 7.0);
    }

    @Test
    void anAnchorWithoutItsMetricVouchesForNothing() {
        Experiment experiment = trained(POLICY);
        experiment.past.add(experiment.decider().observe(SMALL, Map.of("y", Double.NaN)));

        Decision decision = Decider.of(POLICY, experiment.past).decide(SMALL, 0, COSTLY, 0);

        assertThat(decision.defers()).isFalse();
        assertThat(decision.reason()).isEqualTo("The last real run gave no number for y.");
    }

    @Test
    void aFactorThatHasNeverMovedRerunsUntilItHasBeenSeen() {
        Experiment experiment = trained(POLICY);
        Change first = move("late", 0, 1);
        assertThat(experiment.decider().decide(first, 0, COSTLY, 0).reason()).contains("a change in late");

        experiment.past.add(experiment.decider().observe(first, Map.of("y", 40.1)));

        assertThat(Decider.of(POLICY, experiment.past)
                        .decide(move("late", 1, 1.1), 0, COSTLY, 0)
                        .defers())
                .isTrue();
    }

    @Test
    void aChangeFarLargerThanAnySeenRerunsWhateverTheTolerance() {
        assertThat(failed(trained(policy(1e9)).propose(60, 10))).isEqualTo(Check.COVERAGE);
    }

    @Test
    void aScalarThatWandersFarFromEveryRunReruns() {
        Experiment experiment = Experiment.ofScalars(policy(1e9), x -> x[0], 0);
        for (int i = 1; i <= 10; i++) {
            experiment.run(i);
        }

        assertThat(failed(experiment.propose(12))).isEqualTo(Check.RANGE);
    }

    @Test
    void crossingOrTouchingABreakpointReruns() {
        Experiment experiment = trained(POLICY.withBreakpoints(Map.of("x0", List.of(10.005))));

        assertThat(experiment.propose(10.004, 10).defers()).isTrue();
        assertThat(failed(experiment.propose(10.005, 10))).isEqualTo(Check.RANGE);
        assertThat(experiment.propose(10.01, 10).reason()).isEqualTo("x0 crosses its breakpoint at 10.005.");
    }

    @Test
    void cheapStepsAlwaysRerunAndNoCostBuysExtraTolerance() {
        Decider decider = trained(POLICY).decider();

        assertThat(decider.decide(SMALL, 0, Duration.ofSeconds(10), 0).reason()).contains("quick enough");
        assertThat(decider.decide(SMALL, 0, Duration.ZERO, 0).defers()).isFalse();
        assertThat(failed(decider.decide(move("x0", 10, 10.15), 0, Duration.ofDays(365), 0)))
                .isEqualTo(Check.WEIGHTED_SUM);
    }

    @Test
    void theFiftyFirstDeferralInARowIsRun() {
        Decider decider = trained(POLICY).decider();

        assertThat(decider.decide(SMALL, 49, COSTLY, 0).defers()).isTrue();
        assertThat(failed(decider.decide(SMALL, 50, COSTLY, 0))).isEqualTo(Check.STREAK);
    }

    @Test
    void oneSeedInTwentyDrawsAnAudit() {
        Decider decider = trained(policy(0.5)).decider();

        assertThat(LongStream.range(0, 2000)
                        .mapToObj(seed -> decider.decide(SMALL, 0, COSTLY, seed))
                        .filter(decision -> !decision.defers())
                        .map(DeciderTest::failed))
                .hasSizeBetween(70, 130)
                .containsOnly(Check.AUDIT);
    }

    @Test
    void aBreachIsReportedAndLowersTheThresholdForGood() {
        Experiment experiment = trained(POLICY);

        Observation audit = experiment.decider().observe(SMALL, Map.of("y", 42.0));
        Observation next = Decider.of(POLICY, List.of(audit)).observe(SMALL, Map.of("y", 42.0));

        assertThat(audit.warnings()).singleElement().asString().startsWith("y moved by 2, beyond its tolerance of 0.5");
        assertThat(Decider.of(POLICY, List.of(next))
                        .decide(SMALL, 0, COSTLY, 0)
                        .metrics()
                        .getFirst()
                        .threshold())
                .isEqualTo(0.8);
    }

    @Test
    void aLargeMoveThatWasForeseenIsNoBreach() {
        assertThat(trained(POLICY).run(11, 10).thresholdScale()).isEqualTo(1);
    }

    @Test
    void aToleranceInPercentFollowsTheAnchor() {
        Decision decision =
                trained(Policy.of(Map.of("y", Tolerance.parse("y", "2%")))).propose(10.01, 10);

        assertThat(decision.metrics().getFirst().tolerance()).isCloseTo(0.8, within(1e-12));
    }

    @Test
    void everyMetricMustPassWhereScalarsAndColumnsMix() {
        Policy policy = Policy.of(Map.of("level", Tolerance.absolute(0.5), "rate", Tolerance.absolute(0.5)))
                .withAuditRate(0);
        Random random = new Random(2);
        List<Observation> past = new ArrayList<>();
        double level = 0;
        double x = 0;
        for (int i = 0; i < 25; i++) {
            double shift = random.nextGaussian();
            double next = random.nextGaussian();
            level += shift;
            past.add(Decider.of(policy, past).observe(mixed(x, next, shift), Map.of("level", level, "rate", 5 * next)));
            x = next;
        }
        Decider decider = Decider.of(policy, past);

        assertThat(decider.decide(mixed(x, x + 0.01, 0.01), 0, COSTLY, 0).reason())
                .contains("level should move by 0.01 ", "rate should move by 0.05 ");
        assertThat(decider.decide(mixed(x, x + 0.2, 0.01), 0, COSTLY, 0).reason())
                .startsWith("rate should move by 1 ");
        assertThat(decider.decide(mixed(x, x + 0.01, 0.9), 0, COSTLY, 0).metrics())
                .extracting(metric -> metric.doubt().isPresent())
                .containsExactly(true, false);
    }

    /** A scalar moves, and all of a column's four cells shift alike. */
    private static Change mixed(double from, double to, double shift) {
        Move column = new Move.Column(4 * Math.abs(shift), 2 * Math.abs(shift), shift, 0, shift, shift);
        return new Change.Captured(Map.of("x", new Move.Scalar(from, to), "t.csv:v", column));
    }

    @Test
    void aMetricThatNeverMovedIsTrustedUntilItDoes() {
        Experiment experiment = Experiment.ofScalars(POLICY, x -> x[0] > 8.5 ? 1e-3 : 0, 0);
        for (int i = 1; i <= 8; i++) {
            experiment.run(i);
        }
        assertThat(experiment.propose(7.5).reason()).startsWith("y should move by 0 +/- 0, within");

        experiment.run(9);

        assertThat(failed(experiment.propose(9.1))).isEqualTo(Check.SEQUENTIAL_TEST);
    }

    @Test
    void aChangeToThousandsOfNumbersKeepsItsRecordSmallAndTheEvidenceIntact() {
        Experiment experiment = trained(POLICY);
        Map<String, Move> moves = new HashMap<>();
        LongStream.range(0, 5000).forEach(i -> moves.put("w" + i, new Move.Scalar(0, 1)));

        Observation record = experiment.decider().observe(new Change.Captured(moves), Map.of("y", 40.0));
        experiment.past.add(record);

        assertThat(record.moves()).isEmpty();
        assertThat(Decider.of(POLICY, experiment.past)
                        .decide(SMALL, 0, COSTLY, 0)
                        .defers())
                .isTrue();
    }
}
