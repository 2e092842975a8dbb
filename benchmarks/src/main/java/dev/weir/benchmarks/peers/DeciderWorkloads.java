package dev.weir.benchmarks.peers;

import java.util.List;

/** What the decider adds to a command. No peer does this. */
final class DeciderWorkloads {
    private static final String TABLE = """
            awk 'BEGIN { srand(1); print "id,time,a,b,c,site"; for (i = 0; i < 1000000; i++)
                printf "%d,%d,%.3f,%.2f,%.5f,s%d\\n", i, 1700000000 + 60 * i, 100 * rand(), 20 + 5 * rand(), rand(), i % 50 }' > t.csv
            echo 'steps: {n: {run: wc -l t.csv > n, inputs: [t.csv], outputs: [n]}}' > weir.yaml
            weir init; weir sync""";

    private static final String MODEL = """
            cat > weir.yaml <<'END'
            steps: {y: {run: 'tr -dc 0-9. < x.json > y', inputs: [x.json], outputs: [y]}}
            decide: {cost: 10m, audit: 0%, metrics: {y: {file: y, tolerance: 1}}, factors: {x.json: {uncertainty: {x: 0.1}}}}
            END
            echo '{"x": 10.0}' > x.json; weir init; weir sync; weir calibrate --budget 200""";

    private DeciderWorkloads() {}

    static List<Workload> all() {
        return List.of(
                alone(
                        "Store and screen a revision of 1,000,000 rows",
                        Entrant.of("weir", "weir put t.csv --no-wait > said || [ $? = 3 ]")
                                .after(TABLE)
                                .eachAfter(
                                        "awk -F, -v OFS=, -v run=$RUN 'NR % 100 == 2 { $3 += 0.01 } NR == 900000 + run { $4 *= 1000 } 1' t.csv > u; mv u t.csv")
                                .checkedBy("grep 'held.*id=8999' said")),
                alone(
                        "A sync that defers, on 200 runs of evidence",
                        Entrant.of("weir", "weir sync > said")
                                .after(MODEL)
                                .eachAfter("echo \"{\\\"x\\\": 10.0${RUN}1}\" > x.json")
                                .checkedBy("grep ^deferred said")));
    }

    private static Workload alone(String title, Entrant weir) {
        return new Workload(title, "", List.of(weir), List.of(), 0, null);
    }
}
