package dev.weir.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.client.Weir;
import dev.weir.content.FileTree;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** A real cluster whose steps run on a real Slurm. */
@EnabledIfSystemProperty(named = "weir.servers", matches = ".+")
class SlurmClusterIT {
    private static final String DECIDE = """
        decide:
          - steps: [fit, report]
            cost: 10m
            audit: 0%
            metrics:
              slope: {file: fit.json, path: /slope, tolerance: 0.005}
        """;

    private static LocalCluster cluster;

    @BeforeAll
    static void start(@TempDir Path folder) throws Exception {
        cluster = new LocalCluster(folder, "--slurm");
    }

    @AfterAll
    static void stop() throws Exception {
        cluster.close();
    }

    private static long jobsOf(String project) throws Exception {
        return cluster.lab
                .sh("SLURM_CONF='" + cluster.folder.resolve("slurm/slurm.conf") + "' squeue -h --states=all -o %j")
                .lines()
                .filter(name -> name.startsWith("weir-" + project + "-"))
                .count();
    }

    @Test
    @Timeout(value = 5, unit = TimeUnit.MINUTES)
    @EnabledIfSystemProperty(named = "weir.data", matches = ".+")
    void theCo2ReplayGivesTheSameVersionsResultsAndDecisionsAsEmbedded(@TempDir Path folder) throws Exception {
        Lab embedded = new Lab(folder, 1);
        cluster.join("co2");
        List<Path> revisions = FileTree.children(Path.of(System.getProperty("weir.data"), "co2-annual")).stream()
                .sorted()
                .toList();
        assertThat(revisions).hasSize(38);
        for (Lab lab : List.of(embedded, cluster.lab)) {
            lab.sh("cp '" + Path.of("../examples/co2-trend").toAbsolutePath() + "'/* .");
            lab.write("weir.yaml", lab.read("weir.yaml") + DECIDE);
        }
        List<String> steps = new ArrayList<>();
        for (Path revision : revisions) {
            Files.write(embedded.file("co2.csv"), Files.readAllBytes(revision));
            Files.write(cluster.lab.file("co2.csv"), Files.readAllBytes(revision));
            List<String> expected = embedded.sync();
            assertThat(cluster.lab.sync()).as(revision.toString()).isEqualTo(expected);
            for (String output : List.of("clean.csv", "fit.json", "report.txt")) {
                assertThat(cluster.lab.file(output)).hasSameBinaryContentAs(embedded.file(output));
                assertThat(cluster.lab.status(output)).isEqualTo(embedded.status(output));
            }
            steps.addAll(expected);
        }
        assertThat(steps).contains("fit ran", "fit deferred");
        long ran = steps.stream().filter(step -> step.endsWith(" ran")).count();
        assertThat(jobsOf("co2")).isEqualTo(ran);
        try (Weir here = Weir.open(embedded.root);
                Weir there = cluster.open("co2")) {
            assertThat(versions(there)).containsExactlyInAnyOrderElementsOf(versions(here));
            assertThat(decisions(there)).isNotEmpty().isEqualTo(decisions(here));
            System.out.printf(
                    "CO2 replay: %d versions and %d decisions equal the embedded ones, after %d Slurm jobs%n",
                    versions(there).size(), decisions(there).size(), ran);
        }
    }

    /** A workflow's content names objects by their ids, which are random. */
    private static List<String> versions(Weir weir) {
        return weir.log(".", Integer.MAX_VALUE).stream()
                .map(event -> event.type() + " " + event.entry() + " "
                        + (event.entry().kind().isData() ? event.entry().content() : ""))
                .toList();
    }

    private static List<List<Object>> decisions(Weir weir) {
        return weir.decisions("fit.json", 1000).stream()
                .map(decided -> List.of(decided.outcome(), decided.reason(), decided.metrics(), decided.tests()))
                .toList();
    }

    @Test
    void aJobOutlivesTheLeaderThatSubmittedItAndRunsOnce() throws Exception {
        cluster.join("failover");
        Lab lab = cluster.lab;
        lab.sh("mkfifo $HOME/gate");
        lab.write("weir.yaml", "steps: {slow: {run: echo slow >> $HOME/ran; cat $HOME/gate > out, outputs: [out]}}")
                .ok("put", "weir.yaml", "--no-wait");
        String leader = cluster.leader();
        try (OutputStream gate = Files.newOutputStream(lab.home.resolve("gate"))) {
            cluster.kill(leader);
            gate.write("done".getBytes(UTF_8));
        }
        Await.until(
                "the next leader has the result",
                () -> cluster.log(LocalCluster.other(leader)).contains("\"job\":\"slow\",\"action\":\"ran\""));
        lab.sync();
        assertThat(lab.read("out")).isEqualTo("done");
        assertThat(lab.status("out")).isEqualTo("1 current");
        assertThat(lab.ran()).containsExactly("slow");
        assertThat(jobsOf("failover")).isOne();
        cluster.ok("start", leader);
    }

    @Test
    void aJobSeesNeitherTheClustersFolderNorItsKeys() throws Exception {
        cluster.join("hidden");
        cluster.lab.write("weir.yaml", """
        steps:
          look:
            run: ls -A 'FOLDER' > seen; env | grep -E '^(AWS|WEIR|SLURM)_' >> seen || true
            outputs: [seen]
        """.replace("FOLDER", cluster.folder.toString()));
        assertThat(cluster.lab.sync()).containsExactly("look ran");
        assertThat(cluster.lab.read("seen")).isEmpty();
    }
}
