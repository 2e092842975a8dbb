package dev.weir.benchmarks.servers;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.benchmarks.Bench;
import dev.weir.client.Transaction;
import dev.weir.client.Weir;
import dev.weir.content.ContentReader;
import dev.weir.objects.Attributes;
import dev.weir.objects.search.Query;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Prints the table of Weir's servers beside their peers, in Markdown. */
public final class ServerComparison {
    private static final int UPDATES = 41;

    private final Servers servers;

    private ServerComparison(Servers servers) {
        this.servers = servers;
    }

    /** Takes the checkout's folder, and then those of descendants, writes, update, large and recovery to run, if not all. */
    public static void main(String[] arguments) throws Exception {
        List<String> words = List.of(arguments).subList(1, arguments.length);
        Predicate<String> wanted = word -> words.isEmpty() || words.contains(word);
        try (Bench bench = new Bench(arguments[0])) {
            Servers servers = new Servers(bench);
            Bench.table("Workload", "Weir", "Peer", "Lead", "Goal");
            if (wanted.test("descendants")) {
                new Descendants(servers).run();
            }
            if (wanted.test("update")) {
                new ServerComparison(servers).update("on a server", servers.onServer("update"));
                new ServerComparison(servers).update("on the cluster", Servers.onCluster(servers.cluster(), "update"));
            }
            if (wanted.test("writes")) {
                new Writes(servers).run();
            }
            String memory = servers.peakMemory();
            if (wanted.test("recovery")) {
                new ServerComparison(servers).recovery();
            }
            if (wanted.test("large")) {
                new ServerComparison(servers).largeFile();
            }
            System.out.println("\nThe single server's memory: " + memory);
        }
    }

    /** From just before the client's commit to the step's own reading of the clock. No client asks for the run. */
    private void update(String where, Weir weir) {
        try (weir) {
            weir.put("source", new byte[0]);
            weir.put(
                    "weir.yaml",
                    "steps: {clock: {run: date +%s%N > began, inputs: [source], outputs: [began]}}".getBytes(UTF_8));
            double millis = Bench.median(IntStream.range(0, UPDATES).mapToDouble(round -> {
                long before = ChronoUnit.NANOS.between(Instant.EPOCH, Instant.now());
                long commit = weir.begin()
                        .put("source", new ByteArrayInputStream(new byte[round + 1]), Attributes.NONE)
                        .commit("")
                        .commit();
                while (weir.latest().commit() == commit) {
                    LockSupport.parkNanos(100_000_000);
                }
                return (Long.parseLong(ContentReader.text(
                                                weir.pieces(),
                                                weir.latest().file("began").content(),
                                                "")
                                        .strip())
                                - before)
                        / 1e6;
            }));
            Bench.row("A source's update to its first step, " + where, "%.0f ms | | | 50 ms", millis);
        }
    }

    /** All three targets die. One starts on an empty disk, and has recovered when every shard has answered. */
    private void recovery() throws IOException {
        try (Weir weir = Servers.onCluster(servers.cluster(), "million")) {
            for (int version = 0; version < 100; version++) {
                Transaction change = weir.begin();
                for (int file = 0; file < 10_000; file++) {
                    change.put(
                            "raw/" + file,
                            new ByteArrayInputStream((file + " " + version).getBytes(UTF_8)),
                            Attributes.NONE);
                }
                change.commit("");
            }
            Runnable askEveryShard = () -> Bench.check(
                    weir.latest()
                                    .find(Query.parse(List.of("raw/12"), true), "", Integer.MAX_VALUE)
                                    .items()
                                    .size()
                            == 111 * 100,
                    "a version is missing");
            askEveryShard.run();
            servers.bench.sh("kill -9 $(cat cluster/pids/target-[123]); rm -rf cluster/target-1");
            double seconds = Bench.seconds(() -> {
                servers.bench.sh("local-cluster start cluster target-1 --rebuild");
                askEveryShard.run();
            });
            Bench.row("A target with 1,000,000 versions recovers on an empty disk", "%.0f s | | | 60 s", seconds);
        }
    }

    private void largeFile() throws IOException {
        Properties cluster = servers.cluster();
        Servers.onCluster(cluster, "lab").close();
        String weir = "WEIR_TOKEN=" + cluster.getProperty("WEIR_TOKEN") + " weir --store "
                + cluster.getProperty("WEIR_STORE");
        String digest = servers.bench.sh(
                "head -c 10G /dev/zero | openssl enc -aes-128-ctr -K 0 -iv 0 2>/dev/null | tee big | openssl sha256 -r");
        double in = Bench.seconds(() -> servers.bench.sh(weir + " put big"));
        servers.bench.sh("rm big");
        double out = Bench.seconds(() -> servers.bench.sh(weir + " get big -o big"));
        Bench.check(digest.equals(servers.bench.sh("openssl sha256 -r < big; rm big")), "the file came back changed");
        Bench.row(
                "10 GiB into the cluster and out, with 512 MiB of heap in each process",
                "%.0f s in, %.0f s out | | |",
                in,
                out);
    }
}
