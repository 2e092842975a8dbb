package dev.weir.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.client.Event;
import dev.weir.client.Weir;
import dev.weir.objects.Attributes;
import dev.weir.objects.Commit;
import dev.weir.objects.Digest;
import dev.weir.objects.Run;
import dev.weir.objects.propagation.Progress;
import dev.weir.objects.propagation.Request;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Sixteen processes write to a real cluster, and steps follow them, while each of its parts fails in turn. */
@EnabledIfSystemProperty(named = "weir.servers", matches = ".+")
class FaultsIT {
    private static final String PROJECT = "faults";

    private LocalCluster cluster;
    private Writers writers;

    @BeforeEach
    void start(@TempDir Path folder) throws Exception {
        cluster = new LocalCluster(folder);
        cluster.join(PROJECT);
        cluster.lab.write("weir.yaml", """
        steps:
          copy:
            foreach: data/{n}
            run: cp "data/$n" "copies/$n"
            outputs: ["copies/{n}"]
        """).ok("put", "weir.yaml");
        writers = new Writers(cluster.lab, 16);
    }

    @AfterEach
    void stop() throws Exception {
        try (LocalCluster servers = cluster;
                Writers clients = writers) {
            // Either is null if it did not start.
        }
    }

    @Test
    @Timeout(value = 6, unit = TimeUnit.MINUTES)
    void noAcknowledgedWriteIsLostOrDoubledAndHistoryNeverForks() throws Exception {
        writers.awaitWrites();
        LongSummaryStatistics outage = killTheLeader();
        pauseTheLeaderPastItsSession();
        killATargetAndWipeItsDisk();
        restartZooKeeper();
        stopS3ForAWhile();
        List<Writers.Write> writes = writers.finish();

        String leader = cluster.leader();
        try (Weir weir = cluster.open(PROJECT)) {
            assertThat(weir.propagate(Request.everything(), Progress.NONE).succeeded())
                    .isTrue();
            List<Commit> journal = journalOf(weir);
            List<Event> history = weir.log(".", Integer.MAX_VALUE);
            checkWrites(weir, history, writes);
            int results = checkResults(weir, journal);

            cluster.ok("stop", leader);
            assertThat(journalOf(weir)).isEqualTo(journal);
            assertThat(weir.log(".", Integer.MAX_VALUE)).isEqualTo(history);
            System.out.printf(
                    "Faults: %d acknowledged writes and %d results, each once, in %d commits that both servers agree on%n",
                    writes.size(), results, journal.size());
        }
        assertThat(outage.getMin()).as("milliseconds without a write").isLessThan(10_000);
    }

    private LongSummaryStatistics killTheLeader() throws Exception {
        String leader = cluster.leader();
        long before = System.currentTimeMillis();
        cluster.signal("KILL", leader);
        long after = System.currentTimeMillis();
        LongSummaryStatistics delays = writers.awaitWritesAfter(after);
        LongSummaryStatistics outage = LongStream.of(delays.getMin(), delays.getMax())
                .map(delay -> delay + after - before)
                .summaryStatistics();
        System.out.printf(
                "Faults: writes resumed %d ms after kill -9 of the leader, and all 16 writers' within %d ms%n",
                outage.getMin(), outage.getMax());
        cluster.ok("start", leader);
        return outage;
    }

    /** It wakes with the writers' requests in hand, and with a successor that has made a commit. */
    private void pauseTheLeaderPastItsSession() throws Exception {
        String leader = cluster.leader();
        String standby = LocalCluster.other(leader);
        cluster.signal("STOP", leader);
        Await.until("the standby leads", () -> cluster.saysThatItLeads(standby));
        try (Weir weir = cluster.open(PROJECT, standby)) {
            weir.begin()
                    .put("meanwhile", new ByteArrayInputStream(new byte[1]), Attributes.NONE)
                    .commit("");
        }
        cluster.signal("CONT", leader);
        writers.awaitWrites();
        Await.until("the old leader stands by", () -> !cluster.saysThatItLeads(leader));
    }

    private void killATargetAndWipeItsDisk() throws Exception {
        cluster.kill("target-2");
        cluster.lab.sh("rm -r '" + cluster.folder.resolve("target-2") + "'");
        writers.awaitWrites();
        assertThat(cluster.run("start", "target-2").err()).contains("is empty", "--rebuild");
        cluster.ok("start", "target-2", "--rebuild");
        writers.awaitWrites();
    }

    private void restartZooKeeper() throws Exception {
        String leader = cluster.leader();
        int seen = cluster.log(leader).length();
        cluster.kill("zookeeper");
        Await.until("the leader gives its session up", () -> cluster.log(leader).indexOf("\"LOST\"", seen) >= 0);
        cluster.ok("start", "zookeeper");
        writers.awaitWrites();
    }

    private void stopS3ForAWhile() throws Exception {
        String leader = cluster.leader();
        int seen = cluster.log(leader).length();
        cluster.kill("s3");
        Await.until(
                "the leader misses S3", () -> cluster.log(leader).indexOf("\"discover\",\"error\":\"S3 at", seen) >= 0);
        cluster.ok("start", "s3");
        writers.awaitWrites();
    }

    private static List<Commit> journalOf(Weir weir) {
        List<Commit> journal = new ArrayList<>();
        for (List<Commit> more = weir.commits(0, 1000); !more.isEmpty(); more = weir.commits(journal.size(), 1000)) {
            journal.addAll(more);
        }
        return journal;
    }

    private static void checkWrites(Weir weir, List<Event> history, List<Writers.Write> writes) {
        List<Event> stored = history.stream()
                .filter(event -> event.entry().name().toString().startsWith("data/"))
                .toList();
        assertThat(stored.stream()
                        .map(event ->
                                event.commit().message() + " " + event.commit().number())
                        .sorted())
                .isEqualTo(writes.stream()
                        .map(write -> write.name() + " " + write.commit())
                        .sorted()
                        .toList());
        stored.parallelStream()
                .forEach(event -> assertThat(weir.read(event.entry()))
                        .hasBinaryContent(Writer.contentOf(event.commit().message())));
    }

    /** Every write differs, so a name's copies must be some of its versions, in their order, with the last. */
    private static int checkResults(Weir weir, List<Commit> journal) {
        List<Run> runs = journal.stream()
                .flatMap(commit -> commit.changes().stream())
                .filter(Run.class::isInstance)
                .map(Run.class::cast)
                .toList();
        assertThat(runs).extracting(Run::outcome).containsOnly(Run.Outcome.RAN);
        assertThat(runs).extracting(Run::key).doesNotHaveDuplicates();
        int results = 0;
        for (int name = 0; name < Writer.NAMES; name++) {
            List<Digest> versions = digestsOf(weir, "data/" + name);
            List<Digest> copies = digestsOf(weir, "copies/" + name);
            assertThat(copies).startsWith(versions.getFirst());
            assertThat(versions).containsSubsequence(copies);
            results += copies.size();
        }
        assertThat(runs).hasSize(results);
        return results;
    }

    private static List<Digest> digestsOf(Weir weir, String name) {
        return weir.history(name).stream()
                .map(event -> event.entry().content().digest())
                .toList();
    }
}
