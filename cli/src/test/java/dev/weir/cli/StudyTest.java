package dev.weir.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** {@code calibrate} and {@code sensitivity} on real workflows. */
class StudyTest {
    private static final String ISHIGAMI = """
            params: {x1: 0, x2: 0, x3: 0}
            steps:
              model:
                run: awk -v a="$x1" -v b="$x2" -v c="$x3" 'BEGIN { printf "%.12f", sin(a) + 7 * sin(b) ^ 2 + 0.1 * c ^ 4 * sin(a) }' > y
                outputs: [y]
            decide:
              - metrics: {y: {file: y, tolerance: 0.1}}
                factors:
                  x1: &turn {distribution: {uniform: [-3.141592653589793, 3.141592653589793]}}
                  x2: *turn
                  x3: *turn
            """;

    private static final String TWO_MODELS = """
            params: {a: 1, b: 1}
            steps:
              one: {run: 'awk -v x="$a" "BEGIN { print 3 * x }" > one', outputs: [one]}
              two: {run: 'awk -v x="$b" "BEGIN { print 4 * x }" > two', outputs: [two]}
            decide:
              - {steps: [one], metrics: {one: {file: one, tolerance: 1}}, factors: {a: {uncertainty: 1}}}
              - {steps: [two], metrics: {two: {file: two, tolerance: 1}}, factors: {b: {uncertainty: 1}}}
            """;

    private Lab lab;

    @BeforeEach
    void create(@TempDir Path folder) throws IOException {
        lab = new Lab(folder, 1);
    }

    private static double[] indices(JsonNode metric, String order) {
        return metric.get("indices")
                .valueStream()
                .mapToDouble(index -> index.get(order).get("value").asDouble())
                .toArray();
    }

    @Test
    void ishigamisIndicesTakeATwentiethOfTenThousandRunsAndFreezingTakesNone() throws IOException {
        lab.write("weir.yaml", ISHIGAMI).sync();

        JsonNode report = lab.ok("sensitivity", "--budget", "512", "--json").json();

        assertThat(report.get("ran").asInt()).isEqualTo(512);
        assertThat(indices(report.at("/metrics/0"), "first-order"))
                .containsExactly(new double[] {0.3139, 0.4424, 0}, within(0.01));
        assertThat(indices(report.at("/metrics/0"), "total"))
                .containsExactly(new double[] {0.5576, 0.4424, 0.2437}, within(0.01));
        assertThat(lab.status("y")).isEqualTo("1 current");

        JsonNode frozen = lab.ok("sensitivity", "--budget", "512", "--freeze", "x2", "--freeze", "x3", "--json")
                .json();
        assertThat(frozen.get("ran").asInt()).isZero();
        assertThat(indices(frozen.at("/metrics/1"), "first-order")[0]).isCloseTo(0.5630, within(0.01));
        assertThat(frozen.at("/metrics/2").has("indices")).isFalse();
        assertThat(lab.ok("sensitivity").out()).containsPattern("x1 +0\\.31\\d \\(.*█+░+");
        lab.checkStore();
    }

    @Test
    void theBudgetOfTheGumsResistanceHasItsCovariance() throws IOException {
        lab.write("in.json", "{\"V\": 4.999, \"I\": 0.019661}")
                .write("weir.yaml", """
                params: {phi: 1.04446}
                steps:
                  model:
                    run: awk -v phi="$phi" '{ printf "%.9f", $2 * cos(phi) / $4 }' in.json > r
                    inputs: [in.json]
                    outputs: [r]
                decide:
                  - metrics: {R: {file: r, tolerance: 0.5u}}
                    factors:
                      in.json: {uncertainty: {V: 0.0032, I: 9.5e-6}}
                      phi: {uncertainty: 7.5e-4}
                    correlations: [["in.json:/V", "in.json:/I", -0.36], ["in.json:/V", phi, 0.86], ["in.json:/I", phi, -0.65]]
                """)
                .sync();

        assertThat(lab.ok("sensitivity", "--budget", "40").out()).contains("127.732 +/- 0.070");
    }

    @Test
    void twoIndependentModelsAddByTheirSharesOfTheVariance() throws IOException {
        lab.write("weir.yaml", TWO_MODELS).sync();

        JsonNode sum = lab.ok("sensitivity", "--budget", "60", "--add", "one", "two", "--json")
                .json()
                .at("/metrics/2");

        assertThat(indices(sum, "first-order")).containsExactly(new double[] {0.36, 0.64}, within(0.01));
    }

    @Test
    void calibrationIsToppedUpAndLeavesNothingButEvidence() throws IOException {
        lab.write("weir.yaml", TWO_MODELS);
        assertThat(lab.weir("calibrate").err()).contains("weir sync");
        lab.sync();
        String history = lab.ok("log").out();
        assertThat(lab.ok("sensitivity", "one").out()).contains("weir calibrate");

        lab.ok("calibrate", "one", "--budget", "4");
        JsonNode more = lab.ok("calibrate", "one", "--budget", "10", "--json").json();

        assertThat(List.of(more.get("reused").asInt(), more.get("ran").asInt())).containsExactly(4, 6);
        assertThat(more.at("/metrics/0/uncertainty").asDouble()).isCloseTo(3, within(0.01));
        assertThat(lab.ok("log").out()).isEqualTo(history);
        assertThat(Path.of(lab.environment.get("WEIR_SCRATCH"))).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"print 3|no variance|0", "if (x < 0) exit 1; print x|failed|1"})
    void aConstantOrFailingModelGetsAPlainStatementAndNoIndices(String program, String statement, int exit)
            throws IOException {
        lab.write("weir.yaml", TWO_MODELS.replace("print 3 * x", program)).sync();

        Lab.Result result = lab.weir("sensitivity", "one", "--budget", "40");

        assertThat(result.out()).contains(statement).doesNotContain("first order █");
        assertThat(result.exit()).isEqualTo(exit);
    }

    @Test
    void aMetricIsNotAddedToOneThatIsBuiltOnIt() throws IOException {
        lab.write("weir.yaml", TWO_MODELS.replace("outputs: [two]", "inputs: [one], outputs: [two]"))
                .sync();

        assertThat(lab.ok("sensitivity", "--budget", "30", "--add", "one", "two")
                        .out())
                .contains("not independent");
    }
}
