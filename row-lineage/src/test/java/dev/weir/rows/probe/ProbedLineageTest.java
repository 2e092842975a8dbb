package dev.weir.rows.probe;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.rows.Certainty;
import dev.weir.rows.Link;
import dev.weir.rows.Origins;
import dev.weir.tables.Source;
import dev.weir.tables.Table;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ProbedLineageTest {
    private static final Map<String, Source> INPUTS = Map.of(
            "years.csv",
            Source.of(
                    "years.csv",
                    IntStream.range(1950, 2014)
                            .mapToObj(year -> year + "," + year % 7 + "1\n")
                            .collect(Collectors.joining("", "year,rain\n", ""))),
            "notes.txt",
            Source.of("notes.txt", "kept as it is"));
    private static final Source OUTPUT = sumByDecade(INPUTS).orElseThrow();

    private static Optional<Source> sumByDecade(Map<String, Source> inputs) {
        Map<Integer, Integer> sums = new TreeMap<>();
        Table.of(inputs.get("years.csv"))
                .forEach(row -> sums.merge((int) row.number(0) / 10 * 10, (int) row.number(1), Integer::sum));
        StringBuilder text = new StringBuilder("decade,rain\n");
        sums.forEach((decade, sum) -> text.append(decade + "," + sum + "\n"));
        return sums.isEmpty() ? Optional.empty() : Optional.of(Source.of("decades.csv", text.toString()));
    }

    private static ProbedLineage probe(Budget budget) {
        return new ProbedLineage(ProbedLineageTest::sumByDecade, budget, INPUTS, OUTPUT);
    }

    @Test
    void findsTheRowsWithoutWhichTheOutputRowIsNotMade() {
        Budget budget = new Budget(100);
        Origins origins = probe(budget).up(Set.of(2));
        assertThat(origins.inputs().get("years.csv"))
                .isEqualTo(new Link(
                        Certainty.PROBED, IntStream.range(20, 30).boxed().toList(), ""));
        assertThat(origins.inputs().get("notes.txt").isWhole()).isTrue();
        assertThat(budget.used()).isLessThan(40);
    }

    @Test
    void saysWhenTheBudgetRanOut() {
        Budget budget = new Budget(4);
        Link link = probe(budget).up(Set.of(2)).inputs().get("years.csv");
        assertThat(link.rows()).contains(20, 29).hasSizeBetween(11, 32);
        assertThat(link.note()).startsWith("the budget of 4 runs ran out");
        assertThat(budget.used()).isEqualTo(4);
        assertThat(probe(budget).down("years.csv", Set.of(0))).isEqualTo(Link.whole("the budget of 4 runs ran out"));
    }

    @Test
    void findsTheOutputRowsThatChangeWithoutAnInputRow() {
        assertThat(probe(new Budget(2)).down("years.csv", Set.of(25)))
                .isEqualTo(new Link(Certainty.PROBED, List.of(2), ""));
    }

    @Test
    void namesNoRowsForAnOutputThatARerunDoesNotGive() {
        Source other = Source.of("decades.csv", "decade,rain\n1950,1\n");
        Link link = new ProbedLineage(ProbedLineageTest::sumByDecade, new Budget(9), INPUTS, other)
                .up(Set.of(0))
                .inputs()
                .get("years.csv");
        assertThat(link.isWhole()).isTrue();
    }
}
