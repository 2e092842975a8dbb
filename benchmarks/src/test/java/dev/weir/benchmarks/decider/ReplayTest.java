package dev.weir.benchmarks.decider;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ReplayTest {
    private final Simulation series = Model.BOREHOLE.simulate(1);

    private Score score(Strategy strategy) {
        Score score = new Score();
        score.add(series, strategy);
        return score;
    }

    @Test
    void theAllKnowingStrategyAvoidsEverythingAndMissesNothing() {
        Score score = score(Strategy.allKnowing(series));

        assertThat(score.avoided(1, 1000)).isEqualTo(100);
        assertThat(score.missed(1, 1000)).isZero();
    }

    @Test
    void neverRerunningMissesEverythingAndEarnsNothingForIt() {
        Score score = score((_, _) -> true);

        assertThat(score.missed(1, 1000)).isEqualTo(100);
        assertThat(score.avoided(1, 1000)).isLessThan(50);
    }

    @Test
    void theDeciderAvoidsMostRerunsOfASmoothModel() {
        Score score = score(Contender.DECIDER.strategy().apply(series));

        assertThat(score.avoided(501, 1000)).isGreaterThan(80);
        assertThat(score.missed(1, 1000)).isLessThan(1);
    }
}
