package dev.weir.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.client.Event;
import dev.weir.client.Weir;
import dev.weir.objects.propagation.Progress;
import dev.weir.reports.rows.RowLineage;
import dev.weir.rows.blame.Blame;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Blame, trace and what-if over ordinary commands. */
class RowsTest {
    private static final String DECLARATION = "    rows: {raw.csv: {key: site, as: place, grouped: true}}\n";

    private Lab lab;

    @BeforeEach
    void create(@TempDir Path folder) throws IOException {
        lab = new Lab(folder, 1)
                .write("raw.csv", "id,site,v\n1,a,10\n2,b,20\n3,a,30\n4,b,15\n")
                .write(
                        "top.awk",
                        "NR > 1 && $3 > top[$2] { top[$2] = $3 } END { print \"place,top\"; for (s in top) print s \",\" top[s] | \"sort\" }\n")
                .write("weir.yaml", """
                        steps:
                          count: {run: grep -c . top.csv > count.txt, inputs: top.csv, outputs: count.txt}
                          top:
                            run: awk -F, -f top.awk raw.csv > top.csv
                            code: [top.awk]
                            inputs: [raw.csv]
                            outputs: [top.csv]
                        """);
        lab.sync();
    }

    @AfterEach
    void check() throws IOException {
        lab.checkStore();
    }

    private List<String> trace(String table, String... options) {
        return Sales.hops(
                lab.ok(Stream.concat(Stream.of("trace", table, "--row", "place=a", "--json"), Stream.of(options))
                        .toArray(String[]::new)));
    }

    @Test
    void blameGivesEachAcceptedValueWithItsAuthorAndMessage() throws IOException {
        lab.write(
                        "raw.csv",
                        lab.read("raw.csv")
                                + IntStream.range(5, 15)
                                        .mapToObj(id -> id + ",c,12\n")
                                        .collect(Collectors.joining()))
                .sync();
        lab.edit("raw.csv", "2,b,20", "2,b,20000").weir("put", "raw.csv");
        lab.ok("reject", "raw.csv");
        lab.environment.put("WEIR_AUTHOR", "ada");
        lab.edit("raw.csv", "2,b,20", "2,b,21").ok("put", "raw.csv", "-m", "Recount");

        assertThat(lab.ok("blame", "raw.csv", "--row", "id=2", "--column", "v").out())
                .containsSubsequence(
                        "id=2, v: first made in version 1, last changed in version 4",
                        "20  @1",
                        "lab",
                        "21  @4",
                        "ada",
                        "Recount")
                .doesNotContain("20000");
        assertThat(lab.ok("blame", "raw.csv", "--at", "1", "--json").json().findValuesAsString("version"))
                .containsOnly("1");
    }

    @Test
    void blamePassesOverAPurgedVersion(@TempDir Path other) {
        try (Weir weir = Weir.create(other)) {
            Stream.of("1", "2", "3").forEach(value -> weir.put("t.csv", ("k,v\na," + value + "\n").getBytes(UTF_8)));
            weir.care().purge(weir.latest().file("t.csv@2"), false, "by mistake", Progress.NONE);

            Blame<Event> blame = RowLineage.of(weir).blame("t.csv", RowLineage.where("k=a"), List.of("v"), List.of());

            assertThat(blame.rows().getFirst().cells().getFirst().values())
                    .map(value -> value.text().orElseThrow())
                    .containsExactly("1", "3");
            assertThat(blame.skipped())
                    .map(skipped -> skipped.version().entry().version())
                    .containsExactly(2);
        }
    }

    @Test
    void aDeclarationRerunsNothingAndSpeaksOnlyOfTheRunsOfItsOwnCode() throws IOException {
        assertThat(trace("top.csv")).containsExactly("top whole-input raw.csv@1 []");

        assertThat(lab.write("weir.yaml", lab.read("weir.yaml") + DECLARATION).sync())
                .isEmpty();
        assertThat(trace("top.csv")).containsExactly("top declared raw.csv@1 [1, 3]");

        lab.edit("top.awk", "place,top", "place,most")
                .edit("weir.yaml", DECLARATION, "")
                .sync();
        assertThat(trace("top.csv@1")).containsExactly("top declared raw.csv@1 [1, 3]");
        assertThat(trace("top.csv@2")).containsExactly("top whole-input raw.csv@1 []");
    }

    @Test
    void aProbeFindsTheRowsThatAreEnoughAndCommitsNothing() {
        long commits = lab.commits();

        assertThat(trace("top.csv", "--probe")).containsExactly("top probed raw.csv@1 [3]");
        assertThat(lab.ok("trace", "top.csv", "--row", "place=a", "--probe", "--budget", "2")
                        .out())
                .contains("the budget of 2 runs ran out");
        assertThat(lab.commits()).isEqualTo(commits);
    }

    @Test
    void aRenamedSourceIsStillTraced() throws IOException {
        lab.write("weir.yaml", lab.read("weir.yaml") + DECLARATION).sync();
        lab.weir("mv", "raw.csv", "old.csv");

        assertThat(trace("top.csv")).containsExactly("top declared old.csv@1 [1, 3]");
    }

    @Test
    void whatIfShowsHowResultsWouldDifferAndLeavesNoTrace() throws Exception {
        long commits = lab.commits();
        String packs = lab.sh("find .weir/store/packs -type f | sort");

        assertThat(lab.ok("whatif", "--set", "raw.csv", "id=3,site=a", "v=35").out())
                .contains("place=a: top 30 → 35", "1 result would differ, and 1 would not");
        assertThat(lab.ok("whatif", "top.csv", "--without", "raw.csv", "id=2").out())
                .contains("place=b: top 20 → 15")
                .doesNotContain("count");
        assertThat(lab.ok("whatif", "--only", "raw.csv", "id=1", "--only", "raw.csv", "id=3", "--json")
                        .list("results", "name", "change"))
                .containsExactly("top.csv changed", "count.txt changed");
        assertThat(lab.ok("whatif", "--without", "top.csv", "place=a", "--json").list("results", "name"))
                .containsExactly("count.txt");
        assertThat(lab.commits()).isEqualTo(commits);
        assertThat(lab.sh("find .weir/store/packs -type f | sort")).isEqualTo(packs);
        assertThat(lab.status("raw.csv")).isEqualTo("1 current");
    }

    @Test
    void whatIfTakesAnotherVersionFromTheRunCacheAtAnyCommit() throws IOException {
        String before = Long.toString(lab.commits());
        lab.edit("top.awk", "place,top", "place,most").sync();

        assertThat(lab.ok("whatif", "--use", "top.awk@1", "--json").steps())
                .containsExactly("top reused", "count reused");
        assertThat(lab.ok("whatif", "--use", "top.awk@2", "--at", before).out()).contains("columns added: most");
    }

    @Test
    void rowsAreFollowedThroughForeachJobsAndFolders() throws IOException {
        lab.write("in/x.csv", "k,v\n1,2\n3,4\n")
                .write("in/y.csv", "k,v\n5,6\n")
                .write("more.weir.yaml", """
        steps:
          each: {foreach: "in/{s}.csv", run: "cp in/$s.csv out/$s.csv", outputs: "out/{s}.csv", rows: {"in/{s}.csv": {key: k}}}
          all: {run: "echo k,v > all.csv; tail -qn +2 out/* >> all.csv", inputs: out/, outputs: all.csv, rows: {out/: {key: k}}}
        """)
                .sync();

        assertThat(Sales.hops(lab.ok("trace", "in/y.csv", "--row", "k=5", "--json")))
                .containsExactly("more/each[y] declared out/y.csv@1 [1]", "more/all declared all.csv@1 [3]");
        assertThat(lab.ok("trace", "all.csv", "--row", "k=3", "--json").list("ends", "name", "total"))
                .containsExactly("in/x.csv 1");
        assertThat(lab.ok("whatif", "--without", "in/x.csv", "k=1", "--json").list("results", "name"))
                .containsExactly("out/x.csv", "all.csv");
    }

    @Test
    void whatIsMerelyStaleIsNotPutDownToTheChange() throws IOException {
        lab.edit("raw.csv", "2,b,20", "2,b,21").ok("put", "raw.csv", "--no-wait");

        Lab.Result result = lab.ok("whatif", "--set", "raw.csv", "id=3", "v=35");

        assertThat(result.out()).contains("30 → 35").doesNotContain("21");
        assertThat(result.err()).contains("top.csv is not up to date");
    }

    @Test
    void mistakesAreNamed() {
        Map.of(
                        "blame raw.csv --column w", "raw.csv has no column w; its columns are id, site, v",
                        "blame raw.csv --row id=9", "no row of raw.csv has id=9",
                        "blame count.txt", "count.txt is not a CSV or TSV file",
                        "trace raw.csv --row site=a", "2 rows of raw.csv have site=a",
                        "trace raw.csv --missing id=1", "id=1 is not missing",
                        "trace raw.csv", "give either --row",
                        "whatif --set raw.csv id=1 w=2", "raw.csv has no column w",
                        "whatif --param n=1", "no step has a parameter n",
                        "whatif nothing --without raw.csv id=1", "no step makes nothing",
                        "whatif", "needs something to change")
                .forEach((line, message) -> {
                    Lab.Result result = lab.weir(line.split(" ", -1));
                    assertThat(result.err()).as(line).contains(message);
                    assertThat(result.exit()).as(line).isEqualTo(Exit.USAGE);
                });
    }

    @Test
    void aRowOfNullsReachesTheNextQuery() throws IOException {
        lab.write("t.csv", "id,v\n1,10\n2,\n3,5\n").write("weir.yaml", """
            steps:
              one: {sql: SELECT v FROM t, inputs: [t.csv], outputs: [one.csv]}
              two: {sql: 'SELECT v, v AS w FROM one', inputs: [one.csv], outputs: [two.csv]}
              count: {sql: SELECT count(*) n FROM two, inputs: [two.csv], outputs: [n.csv]}
            """).sync();

        assertThat(lab.read("n.csv")).isEqualTo("n\n3\n");
        assertThat(lab.ok("trace", "t.csv", "--row", "id=2", "--down").out())
                .contains("n.csv")
                .doesNotContain("no row");
    }

    @Test
    void oneOldVersionThatRepeatsAKeyDoesNotHideACellsHistory() throws IOException {
        for (String rows : List.of("2,20\n3,30\n", "2,21\n3,30\n", "2,21\n3,30\n3,31\n", "2,22\n3,30\n")) {
            lab.write("t.csv", "id,v\n1,10\n" + rows).ok("put", "t.csv");
        }
        Lab.Result blamed = lab.ok("blame", "t.csv", "--row", "id=2", "--column", "v");

        assertThat(blamed.out()).contains("20", "21", "22").doesNotContain("never changed");
        assertThat(blamed.out() + blamed.err()).contains("t.csv@3");
    }
}
