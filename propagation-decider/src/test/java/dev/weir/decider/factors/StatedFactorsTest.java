package dev.weir.decider.factors;

import static dev.weir.decider.factors.Examples.text;
import static dev.weir.decider.factors.Statement.NOTHING;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.weir.decider.deferral.Perturbation;
import dev.weir.decider.deferral.Policy;
import dev.weir.decider.deferral.StatedUncertainty;
import dev.weir.decider.deferral.Tolerance;
import dev.weir.decider.screening.Range;
import dev.weir.decider.screening.Uncertainty;
import dev.weir.decider.sensitivity.Distribution.Normal;
import dev.weir.decider.sensitivity.Distribution.TruncatedNormal;
import dev.weir.decider.sensitivity.Distribution.Uniform;
import dev.weir.decider.sensitivity.UncertainInput;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class StatedFactorsTest {
    private static final Inputs INPUTS = Inputs.of(
            List.of(
                    Input.of("m.json", "{\"a\": 1.0, \"b\": 2.0}".getBytes(UTF_8)),
                    Input.of("bad.json", "{\"a\":".getBytes(UTF_8)),
                    Input.of("t.csv", "id,v,u\n1,10,2\n2,20,2\n3,-99,2\n".getBytes(UTF_8))),
            Map.of("gain", "3", "mode", "fast"));
    private static final Statement HALF = NOTHING.withUncertainty(new Uncertainty.Constant(0.5));
    private static final Statement IN_U = NOTHING.withUncertainty(new Uncertainty.InColumn("u"));
    private static final StatedFactors ALL = StatedFactors.of(
            INPUTS,
            Map.of(
                    "gain", NOTHING.withRange(new Range(0, 4)).withBreakpoints(List.of(3.5)),
                    "m.json:/a", HALF.withRange(new Range(0, 2)),
                    "m.json:/b", NOTHING.withDistribution(new Normal(2, 0.25)),
                    "t.csv:v", IN_U.withRange(new Range(0, 22))));

    @Test
    void aScalarsDistributionIsStatedOrFollowsFromItsUncertaintyAndRange() {
        assertThat(ALL.distributions())
                .containsExactly(
                        new UncertainInput("gain", new Uniform(0, 4)),
                        new UncertainInput("m.json:/a", new TruncatedNormal(new Normal(1, 0.5), 0, 2)),
                        new UncertainInput("m.json:/b", new Normal(2, 0.25)));
        assertThat(StatedFactors.of(INPUTS, Map.of("gain", HALF)).distributions())
                .containsExactly(new UncertainInput("gain", new Normal(3, 0.5)));
    }

    @Test
    void aRangeAloneIsNoUncertainty() {
        Policy policy = ALL.policy(Map.of("y", Tolerance.absolute(1)));

        assertThat(policy.uncertainties())
                .isEqualTo(Map.of(
                        "m.json:/a", StatedUncertainty.of(0.5),
                        "m.json:/b", StatedUncertainty.of(0.25),
                        "t.csv:v", new StatedUncertainty(2, 3)));
        assertThat(policy.breakpoints()).containsEntry("gain", List.of(3.5));
    }

    @Test
    void aPointSetsEveryScalar() throws IOException {
        Inputs trial = ALL.at(new double[] {0.5, 1.5, 2.5});

        assertThat(trial.parameters()).containsEntry("gain", "0.5");
        assertThat(text(trial, "m.json")).isEqualTo("{\"a\": 1.5, \"b\": 2.5}");
    }

    @Test
    void aColumnsDistributionOffsetsAllItsCells() throws IOException {
        StatedFactors factors = StatedFactors.of(INPUTS, Map.of("t.csv:u", NOTHING.withDistribution(new Normal(0, 1))));

        assertThat(text(factors.at(new double[] {1}), "t.csv")).isEqualTo("id,v,u\n1,10,3\n2,20,3\n3,-99,3\n");
    }

    @Test
    void calibrationStopsAtTheEndOfARange() throws IOException {
        Inputs scalar = ALL.perturbed(new Perturbation("m.json:/a", Map.of(0L, -5.0)));
        Inputs cells = ALL.perturbed(new Perturbation("t.csv:v", Map.of(0L, 6.0, 1L, 6.0, 2L, -6.0)));

        assertThat(text(scalar, "m.json")).isEqualTo("{\"a\": 0.0, \"b\": 2.0}");
        assertThat(text(cells, "t.csv")).isEqualTo("id,v,u\n1,16,2\n2,22,2\n3,-99,2\n");
    }

    static Stream<Arguments> unfit() {
        return Stream.of(
                arguments("gian", NOTHING.withBreakpoints(List.of(1.0)), "gian is neither a parameter"),
                arguments("mode", HALF, "mode is not a single finite number"),
                arguments("m.json:/c", HALF, "m.json:/c is not a single finite number"),
                arguments("bad.json:/a", HALF, "bad.json:/a cannot be read"),
                arguments("gain", IN_U, "gain is a single number"),
                arguments("gain", HALF.withRange(new Range(100, 200)), "range of gain does not suit its value"),
                arguments("t.csv:w", NOTHING, "t.csv has no column w"),
                arguments("t.csv:v", NOTHING.withBreakpoints(List.of(1.0)), "t.csv:v is a column"));
    }

    @ParameterizedTest
    @MethodSource("unfit")
    void aStatementThatDoesNotFitIsRefusedByName(String factor, Statement statement, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> StatedFactors.of(INPUTS, Map.of(factor, statement)))
                .withMessageContaining(message);
    }
}
