package dev.weir.decider.deferral;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.weir.decider.deferral.SequentialTest.Verdict;
import java.util.List;
import org.junit.jupiter.api.Test;

class SequentialTestTest {
    /** With a tolerance of 1.96 the null scale is 1. */
    private static SequentialTest test(Double... errors) {
        return SequentialTest.of(new Forecast(0, 0.1), 1.96, List.of(errors));
    }

    @Test
    void eachObservationAddsItsLogLikelihoodRatio() {
        assertThat(test(1.0, -2.0).path().get(1)).isCloseTo(2 * Math.log(3) - 4 * (0.01 + 0.04), within(1e-12));
    }

    @Test
    void acceptingTakesAtLeastThreeObservations() {
        assertThat(test(0.0, 0.0).verdict()).isEqualTo(Verdict.UNDECIDED);
        assertThat(test(0.0, 0.0, 0.0).verdict()).isEqualTo(Verdict.ACCEPTED);
    }

    @Test
    void recentLuckDoesNotHideAnOlderBlunder() {
        assertThat(test(0.0, 0.0, 0.0, 0.0, 20.0).verdict()).isEqualTo(Verdict.REJECTED);
    }

    @Test
    void aRecentBlunderRejectsWhateverCameBefore() {
        SequentialTest test = test(11.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0);

        assertThat(test.verdict()).isEqualTo(Verdict.REJECTED);
        assertThat(test.path()).hasSize(1);
    }

    @Test
    void aShiftThatUsesUpTheToleranceRejectsAtOnce() {
        assertThat(SequentialTest.of(new Forecast(-1, 0), 1, List.of(0.0, 0.0, 0.0))
                        .verdict())
                .isEqualTo(Verdict.REJECTED);
    }
}
