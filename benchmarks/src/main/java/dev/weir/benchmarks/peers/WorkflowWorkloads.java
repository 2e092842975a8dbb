package dev.weir.benchmarks.peers;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Running many short steps. Each tool gets the workflow in its own idiom, and two processors. */
final class WorkflowWorkloads {
    private static final int CHAIN = 50;
    private static final String CLEAN =
            "rm -rf .weir .snakemake .dvc dvc.lock cache counts total.txt $DVC_SITE_CACHE_DIR";
    private static final String TOTAL_IS_RIGHT = "for f in in/*; do wc -l < $f; done | cmp - total.txt";

    private static final Entrant WEIR = Entrant.of("weir", "weir sync -j 2");
    private static final Entrant SNAKEMAKE = Entrant.of("snakemake", "snakemake -c2 -q");
    private static final Entrant CWLTOOL =
            Entrant.of("cwltool", "cwltool --quiet --no-container --cachedir cache flow.cwl job.yml");
    private static final Entrant DVC = Entrant.of("dvc", "dvc repro -q").onlyOnce();

    private WorkflowWorkloads() {}

    static List<Workload> all() {
        return List.of(
                firstRun(
                        "199 wc -l steps and a gather: first run",
                        199,
                        2,
                        "cwltool",
                        List.of(WEIR, CWLTOOL, SNAKEMAKE, DVC)),
                again("The same: nothing changed", ""),
                again("The same: one input changed", "echo $RUN >> in/0100"),
                firstRun(
                        "1,000 such steps: first run", 1000, 5, "cwltool snakemake", List.of(WEIR, CWLTOOL, SNAKEMAKE)),
                chain());
    }

    private static Workload firstRun(String title, int steps, double goal, String rivals, List<Entrant> entrants) {
        return Workload.timed(
                title,
                "",
                goal,
                rivals,
                StorageWorkloads.map(
                        entrants, entrant -> fanOut(entrant, steps).eachAfter(CLEAN + "; " + init(entrant))));
    }

    private static Workload again(String title, String change) {
        return Workload.timed(
                title,
                "",
                2,
                "snakemake",
                StorageWorkloads.map(
                        List.of(WEIR, SNAKEMAKE),
                        entrant -> fanOut(entrant, 199)
                                .after(init(entrant) + "; " + entrant.timed())
                                .eachAfter(change)));
    }

    private static String init(Entrant entrant) {
        return Map.of("weir", "weir init", "dvc", "dvc init -q --no-scm").getOrDefault(entrant.tool(), "true");
    }

    private static Entrant fanOut(Entrant entrant, int steps) {
        return entrant.after(
                        "mkdir in; for i in $(seq -f %04g " + steps + "); do seq ${i#0} > in/$i; done; cp $FLOWS/* .")
                .after("{ echo files:; for f in in/*; do echo \"- {class: File, path: $f}\"; done; } > job.yml")
                .after("{ echo names:; ls in | sed \"s/.*/- '&'/\"; } > params.yaml")
                .checkedBy(TOTAL_IS_RIGHT);
    }

    private static Workload chain() {
        String files = write(
                        "weir.yaml", "steps:", "  s%2$d: {run: cat f%1$d > f%2$d, inputs: [f%1$d], outputs: [f%2$d]}")
                + write("dvc.yaml", "stages:", "  s%2$d: {cmd: cat f%1$d > f%2$d, deps: [f%1$d], outs: [f%2$d]}")
                + write(
                        "Snakefile",
                        "rule all:\n  input: 'f" + CHAIN + "'",
                        "rule s%2$d:\n  input: 'f%1$d'\n  output: 'f%2$d'\n  shell: 'cat {input} > {output}'")
                + write(
                                "flow.cwl",
                                """
                        cwlVersion: v1.2
                        class: Workflow
                        inputs: {first: File}
                        outputs: {last: {type: File, outputSource: s%d/joined}}
                        steps:""".formatted(CHAIN),
                                "  s%2$d: {run: copy.cwl, in: {file: s%1$d/joined, name: {default: f%2$d}}, out: [joined]}")
                        .replace(": s0/joined", ": first")
                + "echo 'first: {class: File, path: f0}' > job.yml; cp $FLOWS/copy.cwl .; echo first > f0\n";
        return Workload.timed(
                "A chain of 50 cat steps after a change",
                "",
                2,
                "snakemake",
                StorageWorkloads.map(
                        List.of(WEIR, SNAKEMAKE, CWLTOOL, DVC),
                        entrant -> entrant.after(files + init(entrant) + "; " + entrant.timed())
                                .eachAfter("echo $RUN >> f0")
                                .checkedBy("cmp f0 f" + CHAIN)));
    }

    private static String write(String file, String head, String link) {
        return IntStream.range(0, CHAIN)
                .mapToObj(i -> link.formatted(i, i + 1))
                .collect(Collectors.joining("\n", "cat > " + file + " <<'END'\n" + head + "\n", "\nEND\n"));
    }
}
