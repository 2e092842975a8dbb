package dev.weir.rows.sql;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.rows.Absence;
import dev.weir.rows.Certainty;
import dev.weir.rows.Derivation;
import dev.weir.rows.InputRow;
import dev.weir.rows.Link;
import dev.weir.rows.Origins;
import dev.weir.rows.RowSelector;
import dev.weir.tables.Rewrite;
import dev.weir.tables.Source;
import dev.weir.tables.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class PolynomialPropertiesTest {
    @Provide
    Arbitrary<Random> randoms() {
        return Arbitraries.randomValue(random -> new Random(random.nextLong()));
    }

    @Property(tries = 30, seed = "1")
    void polynomialsPredictTheRerunAfterRowsAreDeleted(@ForAll("randoms") Random random) {
        RandomQueries queries = new RandomQueries(random);
        Ran ran = Ran.of(queries.withoutAggregates(2), "r.csv", queries.table(), "s.csv", queries.table());
        List<List<String>> rows = ran.rows();
        Set<InputRow> deleted = new HashSet<>();
        for (int i = 0; i < 3; i++) {
            deleted.add(new InputRow(random.nextBoolean() ? "r.csv" : "s.csv", random.nextInt(5)));
        }

        Map<List<String>, Derivation> byValue = new HashMap<>();
        derivations(ran).forEach(derivation -> byValue.put(rows.get(derivation.row()), derivation));
        List<List<String>> predicted = new ArrayList<>();
        byValue.forEach((row, derivation) -> derivation.copies().stream()
                .filter(copy -> copy.holds(input -> !deleted.contains(input)))
                .forEach(_ -> predicted.add(row)));

        assertThat(rerun(ran, row -> !deleted.contains(row)).rows())
                .as(ran.query().text())
                .containsExactlyInAnyOrderElementsOf(predicted);
    }

    @Property(tries = 15, seed = "2")
    void theTracedRowsOfAGroupAloneGiveItsRow(@ForAll("randoms") Random random) {
        RandomQueries queries = new RandomQueries(random);
        Ran ran = Ran.of(queries.withAggregates(), "r.csv", queries.table(), "s.csv", queries.table());
        for (Derivation group : derivations(ran)) {
            assertThat(rerun(ran, group.polynomial().rows()::contains).rows())
                    .as(ran.query().text())
                    .contains(ran.rows().get(group.row()));
        }
    }

    @Property(tries = 10, seed = "3")
    void aRowFeedsJustTheRowsThatTraceToIt(@ForAll("randoms") Random random) {
        RandomQueries queries = new RandomQueries(random);
        String sql = random.nextBoolean() ? queries.withAggregates() : queries.withoutAggregates(2);
        Ran ran = Ran.of(sql, "r.csv", queries.table(), "s.csv", queries.table());
        List<Integer> tracing = derivations(ran).stream()
                .filter(derivation -> derivation.polynomial().rows().contains(new InputRow("r.csv", 1)))
                .map(Derivation::row)
                .toList();
        Link fed = ran.ask(lineage -> lineage.down("r.csv", Set.of(1)));
        assertThat(fed).as(sql).isEqualTo(new Link(Certainty.EXACT, tracing, ""));
    }

    @Property(tries = 10, seed = "4")
    void everyMissingRowHasANamedCause(@ForAll("randoms") Random random) {
        RandomQueries queries = new RandomQueries(random);
        Ran ran = Ran.of(queries.withoutAggregates(2), "r.csv", queries.table(), "s.csv", queries.table());
        String[] wanted = {"a=" + random.nextInt(3), "b=" + random.nextInt(2), "c=u"};
        Assume.that(RowSelector.parse(wanted).find(Table.of(ran.output())).isEmpty());
        assertThat(ran.missing(wanted))
                .as(ran.query().text())
                .isNotEmpty()
                .noneMatch(Absence.Unknown.class::isInstance);
    }

    private static List<Derivation> derivations(Ran ran) {
        Origins origins = ran.ask(lineage ->
                lineage.up(IntStream.range(0, ran.rows().size()).boxed().collect(Collectors.toSet())));
        assertThat(origins.inputs().values()).as(ran.query().text()).noneMatch(Link::isWhole);
        return origins.derivations();
    }

    private static Ran rerun(Ran ran, Predicate<InputRow> kept) {
        Map<String, Source> inputs = new HashMap<>();
        ran.inputs()
                .forEach((name, file) -> inputs.put(
                        name,
                        Source.of(name, Rewrite.rows(Table.of(file), row -> kept.test(new InputRow(name, row))))));
        return Ran.of(ran.query(), inputs);
    }
}
