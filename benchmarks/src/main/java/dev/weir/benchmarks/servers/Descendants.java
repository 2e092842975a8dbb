package dev.weir.benchmarks.servers;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.benchmarks.Bench;
import dev.weir.client.Edit;
import dev.weir.client.Transaction;
import dev.weir.client.Weir;
import dev.weir.objects.Attributes;
import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import dev.weir.objects.Name;
import dev.weir.objects.VersionId;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** Two separate graphs of 100 layers of 1,000 versions, each version made from five of the layer before. */
record Descendants(Servers servers) {
    private static final int LAYERS = 100;
    private static final int WIDTH = 1000;
    private static final int PARENTS = 5;
    private static final int ROUNDS = 11;
    private static final String WALK =
            "WITH RECURSIVE d(id) AS (SELECT child FROM edges WHERE parent = 0 UNION SELECT child FROM edges JOIN d ON parent = id)";

    void run() throws IOException {
        Map<VersionId, Integer> numbers = new HashMap<>();
        try (Weir weir = servers.onServer("graph");
                PrintWriter edges = new PrintWriter(
                        servers.bench.root().resolve("edges.tsv").toFile(), UTF_8)) {
            Entry origin = grow(weir, "a", numbers, edges);
            grow(weir, "b", numbers, edges);
            edges.flush();
            String psql = startPostgres();
            List<Integer> theirs = servers.bench
                    .sh(psql + " -c '" + WALK + " SELECT id FROM d ORDER BY id'")
                    .lines()
                    .map(Integer::valueOf)
                    .toList();
            List<VersionId> ours = new ArrayList<>();
            double first = Bench.seconds(() -> ours.addAll(weir.descendants(origin)));
            Bench.check(
                    theirs.size() == LAYERS * WIDTH
                            && ours.stream().map(numbers::get).sorted().toList().equals(theirs),
                    "the answers differ");

            double postgres = Bench.median(servers.bench
                    .sh(psql + " -c '\\timing'" + (" -c '" + WALK + " SELECT count(*) FROM d'").repeat(ROUNDS))
                    .lines()
                    .filter(line -> line.startsWith("Time: "))
                    .mapToDouble(line -> Double.parseDouble(line.split(" ", -1)[1]) / 1000));
            double again = Bench.median(
                    IntStream.range(0, ROUNDS).mapToDouble(_ -> Bench.seconds(() -> weir.descendants(origin))));
            Bench.row(
                    "100,000 descendants in 1,000,000 edges",
                    "%.3f s; the first time %.2f s | PostgreSQL %.3f s | %.1f× | 2×",
                    again,
                    first,
                    postgres,
                    postgres / again);
        }
    }

    /** Gives a version that all of the graph descends from. */
    private static Entry grow(Weir weir, String graph, Map<VersionId, Integer> numbers, PrintWriter edges) {
        Random random = new Random(1);
        Transaction roots = weir.begin();
        IntStream.range(0, PARENTS)
                .forEach(i -> roots.put(graph + "/root" + i, InputStream.nullInputStream(), Attributes.NONE));
        List<Entry> layer = roots.commit("").entries();
        Entry origin = layer.getFirst();
        layer.forEach(root -> numbers.put(root.id(), numbers.size()));
        for (int depth = 0; depth < LAYERS; depth++) {
            Transaction change = weir.begin();
            for (int i = 0; i < WIDTH; i++) {
                List<Entry> inputs = random.ints(0, layer.size())
                        .distinct()
                        .limit(PARENTS)
                        .mapToObj(layer::get)
                        .toList();
                int child = numbers.size() + i;
                inputs.forEach(input -> edges.println(numbers.get(input.id()) + "\t" + child));
                change.add(new Edit.Derive(
                        graph,
                        Map.of(),
                        Map.of(),
                        inputs,
                        Map.of(Name.of(graph + "/" + depth + "/" + i), Content.of(new byte[0], Content.Mode.FILE)),
                        Instant.EPOCH,
                        Duration.ZERO));
            }
            layer = change.commit("").entries();
            layer.forEach(made -> numbers.put(made.id(), numbers.size()));
        }
        return origin;
    }

    /** Gives the command that asks it. PostgreSQL refuses to run as root. */
    private String startPostgres() {
        String as = "root".equals(System.getProperty("user.name")) ? "runuser -u postgres -- " : "";
        String programs = as + servers.bench.sh("ls -d /usr/lib/postgresql/*/bin | tail -1");
        Path folder = servers.bench.root().resolve("postgres");
        servers.bench.sh("mkdir postgres; " + (as.isEmpty() ? "" : "chown postgres postgres; ") + programs
                + "/initdb -U bench -D postgres");
        servers.bench.sh(programs + "/pg_ctl -D postgres -l postgres/log -o \"-h '' -k " + folder
                + " -c work_mem=256MB -c shared_buffers=512MB -c jit=off\" start");
        servers.bench.atEnd(programs + "/pg_ctl -D postgres stop");
        String psql = "psql -qAtX -h " + folder + " -U bench postgres";
        servers.bench.sh(
                psql
                        + " -c 'CREATE TABLE edges (parent int, child int)' -c '\\copy edges FROM edges.tsv' -c 'CREATE INDEX ON edges (parent, child)' -c 'VACUUM ANALYZE'");
        return psql;
    }
}
