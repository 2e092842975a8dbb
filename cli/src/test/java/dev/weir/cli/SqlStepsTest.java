package dev.weir.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One project serves all of these, since each run of an SQL step starts a Java. None of them commits. */
class SqlStepsTest {
    private static Lab lab;

    @BeforeAll
    static void create(@TempDir Path folder) throws IOException {
        lab = Sales.setUp(new Lab(folder, 3));
        lab.ok("tag", "first");
        // The filter drops the new row, so the result gets no new version.
        assertThat(lab.write("raw.csv", lab.read("raw.csv") + "6,pink,1\n")
                        .write("tones.csv", lab.read("tones.csv") + "pink,pale\n")
                        .sync())
                .contains("totals ran");
    }

    @Test
    void aRowIsTracedUpThroughSqlAndADeclaredStep() {
        Lab.Result trace = lab.ok("trace", "totals.csv", "--row", "tone=cool", "--json");

        assertThat(Sales.hops(trace))
                .containsExactly(
                        "totals exact sales.csv@2 [1, 3]",
                        "totals exact tones.csv@2 [1, 2]",
                        "clean declared raw.csv@2 [1, 3]");
        assertThat(trace.json().at("/hops/0/derivations/0/polynomial").asString())
                .isEqualTo("sales.csv#1*tones.csv#1 + sales.csv#3*tones.csv#2");
        assertThat(lab.ok("trace", "totals.csv", "--row", "tone=cool").out())
                .contains(
                        "raw.csv@2: 2 rows, into sales.csv@2 by step clean (declared)",
                        "#3  3   green  30",
                        "tone is copied from tones.csv#1 tone",
                        "This answer is declared");
    }

    @Test
    void aSourceRowIsTracedDownAsOfAnyCommit() {
        assertThat(Sales.hops(lab.ok("trace", "raw.csv", "--row", "id=2", "--at", "first", "--json")))
                .containsExactly("clean declared sales.csv@1 [2]", "totals exact totals.csv@1 [2]");
    }

    @Test
    void aMissingRowIsExplainedFromTheLastRunThatGaveTheResult() {
        assertThat(lab.ok("trace", "totals.csv", "--missing", "tone=pale").out())
                .contains("the filter WHERE amount >= $least dropped it (exact)", "pink");
        assertThat(lab.ok("trace", "totals.csv", "--missing", "tone=pale", "--at", "first", "--json")
                        .list("findings", "name", "reason"))
                .endsWith("tones.csv no source row has tone=pale");
        assertThat(lab.ok("trace", "sales.csv", "--missing", "id=5").out())
                .contains("the command dropped it (declared)");
    }

    @Test
    void aParameterIsSupposed() {
        assertThat(lab.ok("whatif", "--param", "least=15").out())
                .contains("ran  totals", "tone=cool: total 40 → 30", "Nothing was stored");
    }

    @Test
    void itIsShownReproducedAndExportedAsItsQueryAlone() {
        assertThat(lab.cat("step:totals")).startsWith("sql: SELECT tone").hasLineCount(1);
        assertThat(lab.ok("show", "totals.csv").out()).contains("SELECT tone");
        assertThat(lab.ok("why", "totals.csv").out()).contains("made by step totals");
        assertThat(lab.ok("reproduce", "totals.csv").out()).contains("came out the same");
        assertThat(lab.ok("export", "totals.csv", "--format", "prov-json").out())
                .contains("weir:sql", "SELECT tone");
        assertThat(lab.ok("export", "totals.csv", "--format", "openlineage").out())
                .containsPattern("\"language\" ?: ?\"sql\"");
    }

    @Test
    void badSqlIsNamed() throws IOException {
        Path other = Files.writeString(
                lab.home.resolve("other.yaml"), lab.read("weir.yaml").replace("sum(amount)", "sum(amuont)"));

        Lab.Result result = lab.weir("whatif", "--file", "weir.yaml", other.toString());

        assertThat(result.exit()).isEqualTo(Exit.FAILED);
        assertThat(result.out()).contains("failed  totals", "bad SQL", "amuont");
    }

    @Test
    void theHttpApiGivesWhatTheCommandsGive() throws Exception {
        try (Served served = new Served(lab)) {
            assertThat(Sales.hops(served.get("/api/trace?ref=sales.csv&row=id%3D2")))
                    .containsExactly("clean declared raw.csv@2 [2]");
            assertThat(served.get("/api/blame?ref=raw.csv&row=id%3D6").json())
                    .isEqualTo(lab.ok("blame", "raw.csv", "--row", "id=6", "--json")
                            .json());
            assertThat(served.get("/table?ref=raw.csv&skip=5").out())
                    .contains("pink")
                    .doesNotContain("green");
            assertThat(served.get("/row?ref=raw.csv&row=99").exit()).isEqualTo(400);
        }
    }

    @Test
    void aSyncWithNothingToRunLoadsNothingOfDuckDb() throws Exception {
        Path classes = lab.home.resolve("classes");
        lab.environment.put("JAVA_TOOL_OPTIONS", "-Xlog:class+load:file=" + classes);
        Process sync = lab.start("sync");
        lab.environment.remove("JAVA_TOOL_OPTIONS");

        assertThat(Lab.finish(sync).exit()).isZero();
        assertThat(Files.readAllLines(classes))
                .anyMatch(line -> line.contains(" dev.weir.engine.Wave "))
                .noneMatch(line -> line.matches(".* (org\\.duckdb|dev\\.weir\\.rows)\\..*"));
    }
}
