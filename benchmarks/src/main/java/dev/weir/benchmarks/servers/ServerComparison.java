package dev.weir.benchmarks.servers;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.client.Transaction;
import dev.weir.client.Weir;
import dev.weir.content.ContentReader;
import dev.weir.objects.Attributes;
import dev.weir.objects.search.Query;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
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

    private final Rig rig;

    private ServerComparison(Rig rig) {
        this.rig = rig;
    }

    /** Takes the checkout's folder, and then those of descendants, writes, update, large and recovery to run, if not all. */
    public static void main(String[] arguments) throws Exception {
        List<String> words = List.of(arguments).subList(1, arguments.length);
        Predicate<String> wanted = word -> words.isEmpty() || words.contains(word);
        try (Rig rig = new Rig(Path.of(arguments[0]).toRealPath())) {
            System.out.println("| Workload | Weir | Peer | Lead | Goal |\n|---|---|---|---|---|");
            if (wanted.test("descendants")) {
                new Descendants(rig).run();
            }
            if (wanted.test("update")) {
                new ServerComparison(rig).update("on a server", rig.onServer("update"));
                new ServerComparison(rig).update("on the cluster", Rig.onCluster(rig.cluster(), "update"));
            }
            if (wanted.test("writes")) {
                new Writes(rig).run();
            }
            if (wanted.test("recovery")) {
                new ServerComparison(rig).recovery();
            }
            if (wanted.test("large")) {
                new ServerComparison(rig).largeFile();
            }
        }
    }

    /** From just before the client's commit to the step's own reading of the clock. No client asks for the run. */
    private void update(String where, Weir weir) {
        try (weir) {
            weir.put("source", new byte[0]);
            weir.put(
                    "weir.yaml",
                    "steps: {clock: {run: date +%s%N > began, inputs: [source], outputs: [began]}}".getBytes(UTF_8));
            double millis = Rig.median(IntStream.range(0, UPDATES).mapToDouble(round -> {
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
            Rig.row("A source's update to its first step, " + where, "%.0f ms | | | 50 ms", millis);
        }
    }

    /** All three targets die. One starts on an empty disk, and has recovered when every shard has answered. */
    private void recovery() throws IOException {
        try (Weir weir = Rig.onCluster(rig.cluster(), "million")) {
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
            Runnable askEveryShard = () -> Rig.check(
                    weir.latest()
                                    .find(Query.parse(List.of("raw/12"), true), "", Integer.MAX_VALUE)
                                    .items()
                                    .size()
                            == 111 * 100,
                    "a version is missing");
            askEveryShard.run();
            rig.sh("kill -9 $(cat cluster/pids/target-[123]); rm -rf cluster/target-1");
            double seconds = Rig.seconds(() -> {
                rig.sh("local-cluster start cluster target-1 --rebuild");
                askEveryShard.run();
            });
            Rig.row("A target with 1,000,000 versions recovers on an empty disk", "%.0f s | | | 60 s", seconds);
        }
    }

    private void largeFile() throws IOException {
        Properties cluster = rig.cluster();
        Rig.onCluster(cluster, "lab").close();
        String weir = "WEIR_TOKEN=" + cluster.getProperty("WEIR_TOKEN") + " weir --store "
                + cluster.getProperty("WEIR_STORE");
        String digest = rig.sh(
                "openssl enc -aes-128-ctr -K 0 -iv 0 2>/dev/null < <(head -c 10G /dev/zero) | tee big | openssl sha256 -r");
        double in = Rig.seconds(() -> rig.sh(weir + " put big"));
        rig.sh("rm big");
        double out = Rig.seconds(() -> rig.sh(weir + " get big -o big"));
        Rig.check(digest.equals(rig.sh("openssl sha256 -r < big; rm big")), "the file came back changed");
        Rig.row(
                "10 GiB into the cluster and out, with 512 MiB of heap in each process",
                "%.0f s in, %.0f s out | | |",
                in,
                out);
    }
}
