package dev.weir.engine.definition;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.objects.Name;
import dev.weir.objects.WeirException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class WorkflowTest {
    private static Plan plan(String yaml) {
        return new Plan(List.of(Workflow.read(Name.of("weir.yaml"), yaml)));
    }

    static Stream<Arguments> mistakes() {
        return Stream.of(
                Arguments.of("stesp: {}", 1, "unknown key 'stesp'"),
                Arguments.of("steps:\n  a:\n    run: x\n    output: [o]", 4, "unknown key 'output' in step a"),
                Arguments.of("steps:\n  a:\n    outputs: [o]", 3, "step a needs run"),
                Arguments.of(
                        "steps:\n  a:\n    sql: SELECT 1\n    run: x\n    outputs: [o.csv]",
                        4,
                        "has sql, and so cannot have run"),
                Arguments.of("steps:\n  a:\n    sql: SELECT 1\n    outputs: [o.txt]", 4, "exactly one .csv or .tsv"),
                Arguments.of(
                        "steps:\n  a:\n    run: x\n    outputs: [o]\n    rows: {i: {key: k}}",
                        5,
                        "i is not an input of step a"),
                Arguments.of("steps:\n  a: {run: x, outputs: [o]}\n  a: {run: y, outputs: [p]}", 3, "a appears twice"),
                Arguments.of(
                        "steps:\n  a: {run: x, outputs: [o]}\n  b: {run: y, outputs: [o]}", 3, "step a (weir.yaml:2)"),
                Arguments.of("steps:\n  a: {run: x, outputs: [d/]}\n  b: {run: y, outputs: [d/o]}", 3, "one maker"),
                Arguments.of(
                        "steps:\n  a: {run: x, inputs: [p], outputs: [o]}\n  b: {run: y, inputs: [o], outputs: [p]}",
                        2,
                        "cycle"),
                Arguments.of("steps:\n  a: {run: x, inputs: [o], outputs: [o]}", 2, "cycle"),
                Arguments.of("steps:\n  a: {run: x, outputs: [../o]}", 2, "leaves the project"),
                Arguments.of("steps:\n  a: {run: x, params: [p], outputs: [o]}", 2, "no parameter p"),
                Arguments.of("params: {PATH: x}", 1, "means something to the shell"),
                Arguments.of(
                        "steps:\n  a: {run: x, foreach: 'in/{s}', outputs: ['out/{t}']}", 2, "{t} is not a variable"),
                Arguments.of("steps:\n  a: {run: x, outputs: [o], resources: {memory: 4}}", 2, "not a size"),
                Arguments.of("steps:\n  a: {run: x, outputs: [o], cache: no}", 2, "true or false"),
                Arguments.of("steps:\n\ta: x", 2, "not valid YAML"),
                Arguments.of("steps:\n  a:\n    run: echo a: b", 3, "quote a value"));
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void aMistakeIsRefusedWithItsLine(String yaml, int line, String cause) {
        assertThatThrownBy(() -> plan(yaml))
                .isInstanceOf(WeirException.class)
                .hasMessageStartingWith("weir.yaml:" + line + ": ")
                .hasMessageContaining(cause);
    }

    @Test
    void aFileSavedOnWindowsReadsTheSame() {
        Step step = plan("\uFEFFsteps:\r\n  a:\r\n    run: |\r\n      one\r\n      two\r\n    outputs: ./o\r\n")
                .steps()
                .getFirst();

        assertThat(step.command()).isEqualTo("one\ntwo\n");
        assertThat(step.outputs()).hasToString("[o]");
    }

    @Test
    void stepsAreOrderedByWhatTheyReadAcrossWorkflows() {
        Plan plan = new Plan(List.of(
                Workflow.read(Name.of("weir.yaml"), "steps: {sum: {run: x, inputs: [counts/], outputs: [sum]}}"),
                Workflow.read(
                        Name.of("qc.weir.yaml"),
                        "steps: {count: {run: x, foreach: 'in/{s}', outputs: ['counts/{s}']}}")));

        assertThat(plan.steps()).extracting(Step::name).containsExactly("qc/count", "sum");
    }

    @Test
    void aParameterThatTheCommandMentionsNeedNotBeListed() {
        Step step = plan("params: {used: 1, unused: 2}\nsteps: {a: {run: 'echo ${used}', outputs: [o]}}")
                .steps()
                .getFirst();

        assertThat(step.variables().parameters()).isEqualTo(Map.of("used", "1"));
    }

    @ParameterizedTest
    @CsvSource({"90s,PT90S", "1h30m,PT90M", "1.5 Hours,PT90M", "01:30:00,PT90M", "2d,PT48H", "250ms,PT0.25S"})
    void timeLimitsReadAsPeopleWriteThem(String typed, Duration meant) {
        Step step = plan("steps: {a: {run: x, outputs: [o], resources: {memory: 1.5GiB, time: '" + typed + "'}}}")
                .steps()
                .getFirst();

        assertThat(step.resources()).isEqualTo(new Resources(1, 3L << 29, meant));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "tolerance: 1}|tolerance: 0}|7|tolerance of y",
                "tolerance: 1}|tolerance: -1%}|7|tolerance of y",
                "file: y.json|file: in.csv|7|metric y is in in.csv",
                "steps: [last]|steps: [lost]|6|no step lost",
                "steps: [last]|steps: [first, last]|6|[middle] must run between them",
                "0.1]]|-0.9]]|9|p, q",
                "0.1]]|1.5]]|9|p and r",
                "[p, r,|[p, s,|9|factor s",
                "p: {uncertainty: 1}|p: {uncertainty: -1}|8|uncertainty",
                "p: {uncertainty: 1}|p: {uncertainty: 1, range: [5, 6]}|8|range",
                "p: {uncertainty: 1}|p: {distribution: {normal: [1]}}|8|[mean, sd]",
                "p: {uncertainty: 1}|typo: {uncertainty: 1}|8|typo is neither a parameter nor an input"
            })
    void aMistakeUnderDecideIsNamedWithItsLine(String from, String to, int line, String cause) {
        String valid = """
        params: {p: 1, q: 2, r: 3}
        steps: {first: {run: x, inputs: [in.csv], outputs: [a]}, middle: {run: x, inputs: [a], outputs: [b]},
          last: {run: x, params: [p, q, r], inputs: [b], outputs: [y.json]}}

        decide:
          - steps: [last]
            metrics: {y: {file: y.json, path: /y, tolerance: 1}}
            factors: {p: {uncertainty: 1}, q: {uncertainty: 1}, r: {uncertainty: 1}}
            correlations: [[p, q, 0.6], [q, r, 0.6], [p, r, 0.1]]
        """;
        assertThat(plan(valid).blocks()).hasSize(1);

        assertThatThrownBy(() -> plan(valid.replace(from, to)))
                .isInstanceOf(WeirException.class)
                .hasMessageStartingWith("weir.yaml:" + line + ": ")
                .hasMessageContaining(cause);
    }
}
