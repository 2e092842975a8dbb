package dev.weir.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.content.FileTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code diff}, {@code find} and {@code reproduce}. */
class DiffTest extends InLab {
    private Lab.Result diff(String name, String before, String after) throws IOException {
        lab.write(name, before).ok("put", name);
        lab.write(name, after).ok("put", name);
        return lab.ok("diff", name, "--json");
    }

    @Test
    void aTablesRowsAreMatchedByKeyHoweverItWasSaved() throws IOException {
        Lab.Result diff = diff("a.csv", "id,x\n1,1.5\n2,2.5\n3,3.5\n", "\uFEFFid;x\r\n4;4,5\r\n3;3,5\r\n1;1,75\r\n");

        assertThat(diff.list("rows", "change", "row"))
                .containsExactlyInAnyOrder("added id=4", "removed id=2", "changed id=1");
        assertThat(lab.ok("diff", "a.csv@1", "a.csv@2").out()).contains("~ id=1: x 1.5 → 1,75", "separator");
    }

    @Test
    void textIsComparedByLineAndOtherBytesAsAWhole() throws IOException {
        String lines = IntStream.rangeClosed(1, 20).mapToObj(i -> i + "\n").collect(Collectors.joining());

        assertThat(diff("a.txt", lines, lines.replace("\n10\n", "\nten\nX\n"))
                        .list("lines", "change", "before", "after"))
                .containsExactly(
                        "same 7 7",
                        "same 8 8",
                        "same 9 9",
                        "removed 10 0",
                        "added 0 10",
                        "added 0 11",
                        "same 11 12",
                        "same 12 13",
                        "same 13 14");
        assertThat(diff("a.bin", "\0a", "\0bc").json().get("summary").asString())
                .isEqualTo("The bytes differ: 2 B, then 3 B.");
    }

    @Test
    void twoResultsNameWhatExplainsThemAndFoldersCompareByFile() throws IOException {
        chain();
        lab.ok("tag", "then");
        lab.write("raw.txt", "a\n")
                .edit("weir.yaml", "code: [clean.sh]", "code: [clean.sh]\n    params: {n: 1}")
                .sync();

        assertThat(lab.ok("diff", "count.txt").out())
                .contains("raw.txt went from version 1 to 2", "parameter n of clean went from nothing to 1")
                .doesNotContain("clean.sh");
        assertThat(lab.ok("diff", ".", "--at", "then", "--json").list("files", "name"))
                .containsExactly("clean.txt", "count.txt", "raw.txt", "weir.yaml");
        assertThat(lab.ok("log", "count.txt", "--at", "then", "--json").list("versions", "version"))
                .containsExactly("1");
        assertThat(lab.ok("why", "count.txt", "--at", "then").out()).contains("count.txt@1 was made by");
    }

    private Lab.Result temperatures(int before, int after) throws IOException {
        List<Path> revisions =
                FileTree.children(Path.of(System.getProperty("weir.data"), "temperature-annual")).stream()
                        .sorted()
                        .toList();
        return diff("t.csv", Files.readString(revisions.get(before - 1)), Files.readString(revisions.get(after - 1)));
    }

    /** By source and year, read without Weir. */
    private Map<String, Double> means(String reference) {
        return lab.cat(reference)
                .lines()
                .skip(1)
                .map(line -> line.split(",", -1))
                .collect(Collectors.toMap(
                        row -> "Source=" + row[0] + ", Year=" + row[1], row -> Double.valueOf(row[2])));
    }

    @ParameterizedTest
    @CsvSource({"8,9", "13,14"})
    @EnabledIfSystemProperty(named = "weir.data", matches = ".+")
    void publishedTemperaturesShowExactlyTheRowsThatChanged(int before, int after) throws IOException {
        List<String> rows = temperatures(before, after).list("rows", "change", "row");

        Map<String, Double> old = means("t.csv@1");
        List<String> expected = new ArrayList<>();
        means("t.csv@2").forEach((key, mean) -> {
            Double was = old.remove(key);
            if (was == null || was.doubleValue() != mean) {
                expected.add((was == null ? "added " : "changed ") + key);
            }
        });
        old.keySet().forEach(key -> expected.add("removed " + key));
        assertThat(rows).containsExactlyInAnyOrderElementsOf(expected);
        if (before == 8) {
            assertThat(rows)
                    .filteredOn(row -> !row.startsWith("changed"))
                    .hasSize(2)
                    .allMatch(row -> row.startsWith("added"));
        } else {
            assertThat(rows)
                    .anyMatch(row -> row.startsWith("changed Source=GISTEMP"))
                    .anyMatch(row -> row.startsWith("removed Source=GCAG"));
        }
    }

    private List<String> find(String... terms) {
        return lab.ok(Stream.concat(Stream.of("find"), Stream.of(terms)).toArray(String[]::new))
                .out()
                .lines()
                .toList();
    }

    @Test
    void findComparesAttributesByTheirType() throws IOException {
        lab.write("a", "")
                .ok("put", "a", "--attr", "kelvin=9.5", "--attr", "day=2031-02-01", "--attr", "site=Mauna Loa");
        lab.write("b", "").ok("put", "b", "--attr", "kelvin=290", "--attr", "day=2031-11-01");
        lab.write("c", "").ok("put", "c", "--attr", "kelvin=unknown");
        lab.write("b", "2").ok("put", "b", "--attr", "kelvin=1e3");

        assertThat(find("kelvin>10")).containsExactly("b@2");
        assertThat(find("kelvin=290.0", "--all")).containsExactly("b@1");
        assertThat(find("kelvin=>1000", "kelvin==1000", "b*")).containsExactly("b@2");
        assertThat(find("kelvin!=9.50")).containsExactly("b@2", "c@1");
        assertThat(find("day<2031-06-01", "site~loa")).containsExactly("a@1");
        assertThat(find("kelvin<300", "--at", "2")).containsExactly("a@1", "b@1");
    }

    @Test
    void findFiltersByKindAuthorDateAndProcess() throws IOException {
        chain();
        lab.environment.put("WEIR_AUTHOR", "other");
        lab.write("raw.txt", "a\n").sync();

        assertThat(find("kind:derived", "COUNT", "--all")).containsExactly("count.txt@2", "count.txt@1");
        assertThat(find("author:other", "process:clean")).containsExactly("clean.txt@2");
        assertThat(find("kind:process", "since:2001-01-01", "until:2")).containsExactly("step:clean@1", "step:count@1");
        assertThat(find("until:2001-01-01")).isEmpty();
    }

    @Test
    void anOldResultIsReproducedFromItsOwnCodeAndSourcesWithNoCommit() throws IOException {
        lab.environment.put("GREETING", "a\\b\nc");
        lab.write(
                "weir.yaml",
                FOREACH.replace("outputs: [all.txt]", "outputs: [all.txt]\n    env: [GREETING]")
                        .replace("> all.txt", "> all.txt; echo \"$GREETING\" >> all.txt"));
        lab.write("in/a.txt", "1").write("in/b.txt", "2").sync();
        lab.environment.remove("GREETING");
        lab.write("in/a.txt", "3")
                .edit("weir.yaml", "cat \"in", "tr 0-9 x < \"in")
                .sync();
        lab.ran();
        long commits = lab.commits();

        assertThat(lab.ok("reproduce", "all.txt@1", "--json").list("steps", "step", "outcome"))
                .containsExactly("each same", "each same", "all same");
        assertThat(lab.ran()).hasSize(2);
        assertThat(lab.commits()).isEqualTo(commits);
    }

    @Test
    void reproduceNamesTheFirstStepThatIsNotDeterministic() throws IOException {
        chain();
        lab.write("weir.yaml", CHAIN + """
                  noisy: {run: 'echo $$ | cat count.txt - > noisy', inputs: [count.txt], outputs: [noisy]}
                  last: {run: cp noisy last, inputs: [noisy], outputs: [last]}
                """).sync();

        Lab.Result result = lab.weir("reproduce", "last");

        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.out()).contains("Step noisy was the first to give other bytes");
    }

    @Test
    void aFolderIsComparedWithItselfUnderItsFormerName() throws IOException {
        lab.write("raw/x/a.txt", "1\n")
                .write("raw/b.txt", "2\n")
                .write("notes/c.txt", "3\n")
                .write("notes/d.txt", "4\n");
        lab.ok("put", "raw", "notes");
        lab.ok("tag", "then");
        lab.ok("mv", "raw", "data/2026");
        lab.write("data/2026/x/a.txt", "5\n").sync();
        assertThat(lab.ok("diff", "data/2026", "--at", "then").out())
                .contains("1 of 2 files changed", "raw/x/a.txt@1 → data/2026/x/a.txt@2");

        lab.ok("mv", "notes/c.txt", "drafts/c.txt");
        assertThat(lab.weir("diff", "drafts", "--at", "then").err()).contains("drafts did not exist as of commit");
    }
}
