package dev.weir.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A model y = 2a + b, whose tolerance is 0.5, with a report that is built on it. */
class DeferralTest extends InLab {
    private static final String STEPS = """
            params:
              b: 1.0
            steps:
              fit:
                run: awk -v b="$b" -f fit.awk in.json > fit.json
                code: [fit.awk]
                inputs: [in.json]
                outputs: [fit.json]
              report: {run: cp fit.json report, inputs: [fit.json], outputs: [report]}
            """;
    private static final String DECIDE = """
            decide:
              - steps: [fit]
                cost: 10m
                audit: 0%
                metrics:
                  y: {file: fit.json, path: /y, tolerance: 0.5}
                factors:
                  in.json: {uncertainty: {/a: 0.1}}
                  b: {uncertainty: 0.1, range: [-5, 5]}
            """;

    private Lab set(double a) throws IOException {
        return lab.write("in.json", String.format(Locale.ROOT, "{\"a\": %.4f}\n", a));
    }

    private double y() throws IOException {
        return new Lab.Result(0, lab.read("report"), "").json().get("y").asDouble();
    }

    private void calibrated(String decide) throws IOException {
        set(10).write("fit.awk", "{ printf \"{\\\"y\\\": %.6f}\\n\", 2 * $2 + b }")
                .write("weir.yaml", STEPS + decide)
                .sync();
        lab.ok("calibrate", "--budget", "16");
    }

    @Test
    void aSmallChangeIsDeferredAndShowsSoWhereverItIsRead() throws IOException {
        calibrated(DECIDE);
        assertThat(set(10.01).ok("sync", "--dry-run", "--json").steps()).containsExactly("fit will-defer");

        assertThat(lab.sync()).containsExactly("fit deferred");

        assertThat(y()).isEqualTo(21);
        assertThat(List.of(lab.status("in.json"), lab.status("fit.json"), lab.status("report")))
                .containsExactly("2 current", "1 deferred", "1 deferred");
        assertThat(lab.ok("why", "fit.json").out())
                .containsPattern(
                        "Deferred: y should move by 0\\.02\\d* \\+/- \\S+, within its tolerance of 0\\.5\\. Evidence: 16 runs\\. Saves about 10 min\\.");
        assertThat(lab.ok("why", "fit.json", "--json")
                        .json()
                        .at("/objects/0/decision/metrics/y/tolerance")
                        .asDouble())
                .isEqualTo(0.5);
        for (String command : List.of("cat", "get", "show", "lineage", "ls", "log")) {
            Lab.Result read = lab.ok(command, "report");
            assertThat(read.out() + read.err()).as(command).contains("deferred");
        }
        assertThat(lab.lineage("report", "--up")).contains("in.json@1").doesNotContain("in.json@2");
        assertThat(lab.ok("status", "--json").json().at("/saved/seconds").asDouble())
                .isBetween(540.0, 599.999);
    }

    @Test
    void aDeferralStandsWithoutNewCommitsUntilAnExactSync() throws IOException {
        calibrated(DECIDE);
        lab.edit("weir.yaml", "b: 1.0", "b: 1.02").sync();
        long commits = lab.commits();
        assertThat(lab.sync()).isEmpty();
        assertThat(lab.commits()).isEqualTo(commits);
        assertThat(lab.weir("tag", "paper").err()).contains("sync --exact");
        lab.ok("tag", "draft", "--allow-deferred");

        assertThat(lab.ok("sync", "--exact", "--json").steps()).containsExactly("fit ran", "report ran");

        assertThat(y()).isEqualTo(21.02);
        assertThat(lab.status("report")).isEqualTo("2 current");
        lab.ok("tag", "paper");
        assertThat(lab.ok("cat", "report", "--at", "draft").err()).contains("deferred");
        assertThat(lab.ok("status", "--json").json().at("/saved/seconds").asDouble())
                .isNegative();
    }

    @Test
    void withoutDecideNothingIsDeferredAndTakingItOutEndsADeferral() throws IOException {
        calibrated(DECIDE);
        set(10.01).sync();

        assertThat(lab.write("weir.yaml", STEPS).sync()).containsExactly("fit ran", "report ran");
        assertThat(lab.status("report")).isEqualTo("2 current");
        assertThat(set(10.0101).sync()).containsExactly("fit ran", "report ran");
    }

    @Test
    void smallChangesAddUpFromTheAnchor() throws IOException {
        calibrated(DECIDE);
        List<String> actions = new ArrayList<>();
        for (int i = 1; i <= 15; i++) {
            actions.add(set(10 + 0.05 * i).sync().getFirst());

            assertThat(y()).isCloseTo(21 + 0.1 * i, within(0.5));
        }
        assertThat(actions).contains("fit deferred", "fit ran");
        assertThat(lab.ok("log", "fit.json").out()).contains("Not deferred: ");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "in.json|10.0100|11",
                "in.json|10.0100}|10.0100, \"note\": \"x\"}",
                "fit.awk|2 *|2  *",
                "weir.yaml|cost: 10m|cost: 10s",
                "weir.yaml|    cost: 10m|#",
                "weir.yaml|audit: 0%|audit: 100%",
                "weir.yaml|tolerance: 0.5|tolerance: 0.01",
                "weir.yaml|{/a: 0.1}|{/a: 0.1}, breakpoints: {/a: [10.005]}",
                "weir.yaml|{/a: 0.1}|{/typo: 0.1}"
            })
    void anyDoubtEndsInARerun(String file, String from, String to) throws IOException {
        calibrated(DECIDE);
        assertThat(set(10.01).sync()).containsExactly("fit deferred");

        assertThat(lab.edit(file, from, to).sync()).containsExactly("fit ran", "report ran");
        assertThat(lab.status("report")).isEqualTo("2 current");
    }

    @Test
    void newCodeDiscardsTheEvidence() throws IOException {
        calibrated(DECIDE);
        lab.edit("fit.awk", "2 *", "200 *").sync();

        assertThat(set(10.01).sync()).contains("fit ran");
    }

    @Test
    void theRunCacheComesFirstAndGoingBackToTheAnchorEndsADeferral() throws IOException {
        calibrated(DECIDE);
        set(10.01).ok("sync", "--exact");
        assertThat(set(10).sync()).containsExactly("fit reused", "report reused");
        assertThat(set(10.02).sync()).containsExactly("fit deferred");

        assertThat(set(10).sync()).isEmpty();
        assertThat(lab.status("report")).isEqualTo("3 current");
        assertThat(set(10.02).sync()).containsExactly("fit deferred");
    }

    @Test
    void anOutputThatWasPutByHandIsNeverVouchedFor() throws IOException {
        calibrated(DECIDE);
        lab.write("fit.json", "{\"y\": 99}").ok("put", "fit.json");

        assertThat(set(10.01).sync()).contains("fit ran");
    }

    @Test
    void aFailureIsNotHiddenByDeferringItsRetry() throws IOException {
        calibrated(DECIDE);
        lab.edit("fit.awk", "{ printf", "/10.0100/ { exit 1 } { printf").sync();
        lab.ok("calibrate", "--budget", "16");
        assertThat(set(10.01).sync()).containsExactly("fit deferred");
        assertThat(lab.weir("sync", "--exact").exit()).isEqualTo(1);

        assertThat(lab.weir("sync", "--json").steps()).containsExactly("fit failed", "report blocked");
    }

    @Test
    void aBlockOfAllStepsIsDeferredAsOneAndWaitsAsOneForAHeldInput() throws IOException {
        calibrated(DECIDE.replace("steps: [fit]\n    cost", "cost"));
        assertThat(set(10.01).sync()).containsExactly("fit deferred", "report deferred");

        assertThat(set(10010).weir("sync").exit()).isEqualTo(3);
        assertThat(lab.ok("reject", "in.json", "--json").steps()).isEmpty();
        assertThat(lab.status("report")).isEqualTo("1 deferred");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/absent", "/text"})
    void aMetricThatCannotBeReadIsNamedAndDefersNothing(String path) throws IOException {
        set(10).write("fit.awk", "{ printf \"{\\\"text\\\": \\\"x\\\", \\\"y\\\": %s}\", $2 + 0 }")
                .write("weir.yaml", STEPS + DECIDE.replace("/y", path));

        assertThat(lab.ok("sync").err()).contains("metric y", "fit.json", "Nothing is deferred");
        for (int i = 1; i < 8; i++) {
            assertThat(set(10 + 0.001 * i).sync()).contains("fit ran");
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void onRandomUpdatesNoDeferredMetricStraysAndAnExactSyncEqualsARunFromScratch(long seed) throws IOException {
        calibrated(DECIDE.replace("0%", "20%"));
        Random random = new Random(seed);
        int deferred = 0;
        for (int i = 0; i < 30; i++) {
            double a = Math.round(100_000 + 3000 * random.nextGaussian() * random.nextDouble()) / 10_000.0;
            List<String> foreseen = set(a).ok("sync", "--dry-run", "--json").steps();
            boolean defers = lab.sync().contains("fit deferred");
            assertThat(foreseen.contains("fit will-defer")).isEqualTo(defers);
            assertThat(Math.abs(y() - (2 * a + 1))).isLessThan(defers ? 0.5 : 1e-9);
            deferred += defers ? 1 : 0;
            if (random.nextInt(4) == 0) {
                lab.ok("sync", "--exact");
                assertThat(Math.abs(y() - (2 * a + 1))).isLessThan(1e-9);
                assertThat(lab.ok("status", "--json").list("objects", "state")).containsOnly("current");
            }
        }
        assertThat(deferred).isPositive();
    }

    private Lab.Result lookUp(String factor) throws IOException {
        return lab.write(
                        "t.csv",
                        IntStream.range(100, 400)
                                .mapToObj(i -> i + "," + i % 17 + ".50\n")
                                .collect(Collectors.joining("", "id,x\n", "")))
                .write("weir.yaml", """
                        steps: {pick: {run: 'sed -n s/^207,//p t.csv > m', inputs: [t.csv], outputs: [m]}}
                        decide: {cost: 10m, audit: 0%, metrics: {m: {file: m, tolerance: 0.02}}, factors: {t.csv: FACTOR}}
                        """.replace("FACTOR", factor))
                .ok("sync");
    }

    @Test
    void aMetricThatHangsOnOneRowIsNotDeferredOnTrialsThatMissedIt() throws IOException {
        lookUp("{uncertainty: {x: 0.1}}");
        lab.ok("calibrate");

        assertThat(lab.edit("t.csv", "207,3.50", "207,3.70").sync()).containsExactly("pick ran");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"{key: [Id]}|Id", "{key: [x]}|[x]", "{range: {X: [0, 20]}}|no column X"})
    void aFactorThatDoesNotFitIsReportedWhenItIsTypedAndCostsNoTrial(String factor, String cause) throws IOException {
        lookUp("{uncertainty: {x: 0.1}}");

        assertThat(lookUp(factor).err()).contains(cause, "Nothing is deferred");
        assertThat(lab.weir("calibrate").err()).contains(cause);
    }

    @Test
    void stepsThatAnotherEntrysMetricIsBuiltOnAreNeverDeferred() throws IOException {
        calibrated(DECIDE);
        set(10.01).sync();

        lab.write("weir.yaml", STEPS + DECIDE + "  - {steps: [report], metrics: {z: {file: report, tolerance: 0.001}}}")
                .sync();

        assertThat(y()).isEqualTo(21.02);
    }
}
