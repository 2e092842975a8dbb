package dev.weir.rows.blame;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.rows.RowSelector;
import dev.weir.tables.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

class BlameTest {
    @Test
    void aCellHasEveryValueWithTheVersionThatGaveIt() {
        CellHistory<Integer> cell =
                cell("k=b", "k,v\na,1\n", "k,v\na,1\nb,5\n", "k,v\nb,6\na,1\n", "k,v\na,2\nb,5\n", "k;v\na;2\nb;5,0\n");
        assertThat(values(cell)).containsExactly("1:5", "2:6", "3:5,0");
        assertThat(cell.firstMade()).isEqualTo(1);
        assertThat(cell.lastChanged()).isEqualTo(3);
    }

    @Test
    void aRowThatWentAndCameBackKeepsItsPast() {
        assertThat(values(cell("k=b", "k,v\na,1\nb,4\n", "k,v\na,1\n", "k,v\na,1\nb,5\n")))
                .containsExactly("0:4", "1:absent", "2:5");
        assertThat(values(cell("k=b", "k,v\na,1\nb,4\n", "", "k,v\na,1\nb,4\n")))
                .containsExactly("0:4", "1:absent", "2:4");
    }

    @Test
    void aNewColumnStartsItsCellsAndARenamedOneDoesNot() {
        assertThat(values(cell("k=a", "k,u\na,1\n", "k,u,v\na,1,2\n"))).containsExactly("1:2");
        assertThat(values(cell("k=a", "k,old\na,1\n", "k,v\na,1\n"))).containsExactly("0:1");
    }

    @Test
    void withoutASelectorEveryRowIsBlamedByTheStatedKey() {
        Blame<Integer> blame = blame(List.of("k"), RowSelector.ALL, "v,k\n1,a\n2,b\n", "v,k\n2,a\n2,b\n");
        assertThat(blame.rows()).extracting(RowHistory::label).containsExactly("k=a", "k=b");
        assertThat(blame.rows())
                .extracting(row -> row.cells().getFirst().lastChanged())
                .containsExactly(1, 0);
    }

    @Test
    void aVersionThatCannotBeReadIsSkippedAndNamed() {
        Blame<Integer> blame = blame(List.of(), RowSelector.ALL, "k,v\na,1\n", "k,v\na,\"1\n", "k,v\na,1\n");
        assertThat(blame.skipped()).extracting(Blame.Skipped::version).containsExactly(1);
        assertThat(values(blame.rows().getFirst().cells().getFirst())).containsExactly("0:1");
    }

    @Test
    @EnabledIfSystemProperty(named = "weir.data", matches = ".+")
    void theMeanOf2023RoseAndFellBack() throws IOException {
        List<Path> revisions;
        try (Stream<Path> files = Files.list(Path.of(System.getProperty("weir.data"), "co2-annual"))) {
            revisions = files.sorted().toList();
        }
        Function<String, CellHistory<Path>> mean =
                year -> Blame.of(revisions, Source::of, List.of(), RowSelector.parse(year), List.of("Mean"))
                        .rows()
                        .getFirst()
                        .cells()
                        .getFirst();
        assertThat(mean.apply("Year=2023").values())
                .extracting(value -> value.since().getFileName().toString().substring(0, 2) + ":"
                        + value.text().orElseThrow())
                .startsWith("16:419.25", "17:419.31", "18:419.55", "19:419.31", "22:419.32");
        assertThat(mean.apply("Year=1980").firstMade())
                .as("across the respelled years")
                .isEqualTo(revisions.getFirst());
    }

    private static CellHistory<Integer> cell(String row, String... versions) {
        return blame(List.of(), RowSelector.parse(row), versions)
                .rows()
                .getFirst()
                .cells()
                .getFirst();
    }

    private static Blame<Integer> blame(List<String> key, RowSelector row, String... versions) {
        return Blame.of(
                IntStream.range(0, versions.length).boxed().toList(),
                i -> Source.of("t.csv", versions[i]),
                key,
                row,
                List.of("v"));
    }

    private static List<String> values(CellHistory<Integer> cell) {
        return cell.values().stream()
                .map(value -> value.since() + ":" + value.text().orElse("absent"))
                .toList();
    }
}
