package dev.weir.decider;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.weir.decider.deferral.Calibration;
import dev.weir.decider.deferral.Change;
import dev.weir.decider.deferral.Decider;
import dev.weir.decider.deferral.Decision;
import dev.weir.decider.deferral.Observation;
import dev.weir.decider.deferral.Policy;
import dev.weir.decider.deferral.Tolerance;
import dev.weir.decider.factors.Changes;
import dev.weir.decider.factors.Input;
import dev.weir.decider.factors.Inputs;
import dev.weir.decider.factors.Reading;
import dev.weir.decider.factors.StatedFactors;
import dev.weir.decider.factors.Statement;
import dev.weir.decider.screening.Uncertainty;
import dev.weir.decider.sensitivity.Analysis;
import dev.weir.decider.sensitivity.Design;
import dev.weir.decider.sensitivity.InputSpace;
import dev.weir.tables.Source;
import dev.weir.tables.Table;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.moment.Mean;
import org.junit.jupiter.api.Test;

/** The calls that an engine makes, from bytes to sentences, through the public API alone. */
class EngineSequenceTest {
    private static final Inputs ANCHOR = inputs("2.0", "0.0", 0);
    private static final StatedFactors FACTORS =
            StatedFactors.of(ANCHOR, Map.of("gain", u(0.03), "offset", u(0.4), "t.csv:v", u(0.5)));
    private static final Policy POLICY =
            FACTORS.policy(Map.of("y", Tolerance.parse("y", "0.5u"))).withAuditRate(0);

    private final List<Observation> past = new ArrayList<>(
            List.of(Decider.of(POLICY, List.of()).observe(new Change.Uncaptured("it is new"), run(ANCHOR))));

    private static Statement u(double u) {
        return Statement.NOTHING.withUncertainty(new Uncertainty.Constant(u));
    }

    /** The table has 25 cells with a mean of 10, before the edit to its first. */
    private static Inputs inputs(String gain, String offset, double edit) {
        StringBuilder table = new StringBuilder("id,v\n");
        IntStream.range(0, 25).forEach(i -> table.append("r" + i + "," + (8 + i % 5 + (i == 0 ? edit : 0)) + "\n"));
        return Inputs.of(
                List.of(Input.of("t.csv", table.toString().getBytes(UTF_8))), Map.of("gain", gain, "offset", offset));
    }

    /** y = gain · mean(v) + offset. */
    private static Map<String, Double> run(Inputs inputs) {
        Mean mean = new Mean();
        Table.of(inputs.files().get("t.csv").source()).forEach(row -> mean.increment(row.number(1)));
        double y = Double.parseDouble(inputs.parameters().get("gain")) * mean.getResult()
                + Double.parseDouble(inputs.parameters().get("offset"));
        Reading reading = Reading.of("y", Source.of("out.json", "{\"y\": " + y + "}"), "/y");
        return Map.of("y", ((Reading.Value) reading).value());
    }

    private double probe(Inputs trial) {
        Map<String, Double> metrics = run(trial);
        past.add(Decider.of(POLICY, past).observeProbe(Changes.between(ANCHOR, trial, Map.of()), metrics));
        return metrics.get("y");
    }

    private Decision decide(Inputs proposed) {
        return Decider.of(POLICY, past)
                .decide(Changes.between(ANCHOR, proposed, Map.of()), 0, Duration.ofMinutes(10), proposed.seed());
    }

    @Test
    void calibrationFixesAToleranceInUAndLetsASmallUpdateWait() {
        assertThat(decide(inputs("2.001", "0.0", 0.1)).sentence()).startsWith("Rerun: There is too little evidence");

        Calibration.plan(POLICY, 18, ANCHOR.seed()).forEach(run -> probe(FACTORS.perturbed(run)));

        Decision small = decide(inputs("2.001", "0.0", 0.1));
        Decision large = decide(inputs("2.05", "0.0", 0));
        double combined = Math.sqrt(0.3 * 0.3 + 0.4 * 0.4 + 0.2 * 0.2);
        assertThat(small.sentence()).startsWith("Deferred: y should move by 0.018 ");
        assertThat(small.metrics().getFirst().tolerance()).isCloseTo(combined / 2, within(0.005));
        assertThat(large.sentence()).startsWith("Rerun: y should move by ");
        assertThat(large.metrics().getFirst().shift()).isCloseTo(0.5, within(0.02));
    }

    @Test
    void sensitivityRunsGiveIndicesAndServeAsEvidence() {
        Design design = Design.of(InputSpace.independent(FACTORS.distributions()), 32, 1);
        double[] outputs = IntStream.range(0, design.runs())
                .mapToDouble(run -> probe(FACTORS.at(design.point(run))))
                .toArray();

        Analysis.Estimated analysis = (Analysis.Estimated) design.analyse(outputs);
        Policy absolute = FACTORS.policy(Map.of("y", Tolerance.absolute(0.1))).withAuditRate(0);
        Change update = Changes.between(ANCHOR, inputs("2.001", "0.01", 0), Map.of());

        assertThat(analysis.indices().effect("gain").orElseThrow().total().value())
                .isCloseTo(0.36, within(0.01));
        assertThat(Decider.of(absolute, past)
                        .decide(update, 0, Duration.ofMinutes(10), 0)
                        .sentence())
                .startsWith("Deferred: y should move by 0.02 ");
    }

    @Test
    void theAuditSeedFollowsFromTheContentsAlone() {
        assertThat(inputs("2.0", "0.0", 0).seed())
                .isEqualTo(ANCHOR.seed())
                .isNotIn(inputs("2.1", "0.0", 0).seed(), inputs("2.0", "0.0", 1).seed());
    }
}
