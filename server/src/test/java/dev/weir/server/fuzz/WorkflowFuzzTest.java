package dev.weir.server.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.engine.definition.Declaring;
import dev.weir.engine.definition.Plan;
import dev.weir.engine.definition.Workflow;
import dev.weir.objects.Name;
import java.util.List;
import java.util.Set;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class WorkflowFuzzTest {
    private static final String STEPS = """
            name: trend
            params: {b: 1.0, c: 2}
            steps:
              clean: &clean {run: sh c.sh, code: [c.sh], inputs: [raw/], outputs: [t.csv], dir: sub, cache: false}
              fit:
                run: |
                  fit "$b"
                tools: &tools [awk --version]
                env: [THREADS]
                secrets: [TOKEN]
                params: [b, c]
                inputs: [t.csv, in.json]
                outputs: [fit.json]
                resources: {cpus: 2, memory: 4G, time: 1h30m}
              each: {foreach: "in/{s}.txt", run: wc, tools: *tools, outputs: ["out/{s}.txt"]}
            unscreened: [t.csv]
            """;
    private static final String DECIDE = """
            steps: {fit: {run: fit, params: [b, c], inputs: [t.csv, in.json], outputs: [fit.json]}}
            params: {b: 1.0, c: 2}
            decide:
              - steps: [fit]
                cost: 10m
                audit: 5%
                metrics: {y: {file: fit.json, path: /y, tolerance: 0.5u}, z: {file: fit.json, path: z, tolerance: 1%}}
                factors:
                  t.csv: {key: [Year], uncertainty: {Mean: U}, range: {Mean: [0, 900]}}
                  in.json: {distribution: {a: {triangular: [0, 1, 2]}, d: {lognormal: [0, 1]}}}
                  b: &b {uncertainty: 0.1, range: [-5, 5], breakpoints: [0]}
                  c: *b
                correlations: [[b, c, 0.5]]
                groups: {g: [b, c]}
            """;

    private static void read(String text) {
        Workflow workflow = Workflow.read(Name.of("weir.yaml"), text);
        workflow.boundary();
        Declaring.around(new Plan(List.of(workflow)), Set.of(Name.ROOT));
    }

    @Example
    void theSeedsAreValid() {
        read(STEPS);
        read(DECIDE);
    }

    @Provide
    Arbitrary<byte[]> files() {
        return Fuzz.text(
                List.of(STEPS, DECIDE, DECIDE),
                "[",
                "]",
                "{",
                "}",
                "[]",
                "{}",
                ": ",
                "- ",
                "? ",
                "\n",
                "\t",
                "\"",
                "''",
                "&b ",
                "*b",
                "*clean",
                "<<: *clean",
                "!!set ",
                "!x ",
                "!<%20> ",
                "---\n",
                "%YAML 9.9\n",
                "%TAG ! %\n",
                "|9\n",
                "\"\\U00110000\"",
                "\"\\UFFFFFFFF\"",
                "\"\\ud800\"",
                "\"\\0\"",
                "..",
                "/",
                "{s}",
                "-1",
                "0",
                "1e308",
                "-1e999",
                "1e-320",
                ".inf",
                ".nan",
                "1d",
                "999999999d",
                "b",
                "fit",
                "😀");
    }

    @Property(seed = "1")
    void aFileIsAPlanOrAnError(@ForAll("files") byte[] file) throws Exception {
        Fuzz.survives(() -> read(new String(file, UTF_8)));
    }
}
