package dev.weir.rows.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.rows.Absence;
import dev.weir.rows.Certainty;
import dev.weir.rows.Excerpt;
import dev.weir.rows.InputRow;
import dev.weir.rows.RowSelector;
import dev.weir.rows.declared.KeyMapping;
import dev.weir.rows.probe.Budget;
import dev.weir.tables.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** The auto sales and the addresses are the running examples of Ikeda and Widom's survey of data lineage. */
class TracerTest {
    private static final Tracer<String> AUTO_SALES = new Tracer<>(new Pipeline()
            .source(
                    "sales.csv",
                    "autoID,date,price\nCruiser,2009-01-01,100\nSkyBird,2009-01-01,500\nFireBird,2009-01-02,900\nCruiser,2009-01-03,120\n")
            .source("autos.csv", "autoID,color\nFireBird,red\nSkyBird,dark blue\nCruiser,blue\n")
            .sql(
                    "blue.csv",
                    "SELECT * FROM sales JOIN autos USING (autoID) WHERE color = 'blue'",
                    "sales.csv",
                    "autos.csv")
            .sql("sums.csv", "SELECT date, sum(price) AS total FROM blue GROUP BY date", "blue.csv"));

    private static final Tracer<String> ADDRESSES = new Tracer<>(new Pipeline()
            .source("a1.csv", "id,street,zip\n1,1 elm st,94305-1111\n2,2 oak st,94305-2222\n")
            .source("a2.csv", "id,street,zip\n7,9 ash st,10001\n8,2 Oak St,94305\n")
            .source("a3.csv", "id,street,zip\n5,9 ASH ST,10001\n")
            .source("zip4.csv", "street,zip,plus\n9 ASH ST,10001,9999\n2 OAK ST,94305,2222\n")
            .command(
                    "clean1.csv",
                    "id,street,zip\n1,1 ELM ST,94305-1111\n2,2 OAK ST,94305-2222\n",
                    byKey("a1.csv", "id"),
                    "a1.csv")
            .command(
                    "clean2.csv",
                    "id,street,zip\n8,2 OAK ST,94305\n7,9 ASH ST,10001\n",
                    byKey("a2.csv", "id"),
                    "a2.csv")
            .command("clean3.csv", "id,street,zip\n5,9 ASH ST,10001\n", byKey("a3.csv", "id"), "a3.csv")
            .sql(
                    "canon.csv",
                    "SELECT street, zip || '-' || plus AS zip FROM (FROM clean2 UNION ALL FROM clean3) JOIN zip4 USING (street, zip)",
                    "clean2.csv",
                    "clean3.csv",
                    "zip4.csv")
            .sql("addresses.csv", "SELECT street, zip FROM clean1 UNION FROM canon", "clean1.csv", "canon.csv"));

    @Test
    void aDaysTotalTracesToItsSaleAndItsAuto() {
        Trace<String> trace = AUTO_SALES.up("sums.csv", RowSelector.parse("date=2009-01-01"));
        assertThat(trace.ends()).containsExactlyInAnyOrder(rows("sales.csv", 0), rows("autos.csv", 2));
        assertThat(trace.certainty()).isEqualTo(Certainty.EXACT);
        assertThat(trace.hops().get(1).derivations().get(0).polynomial().format(InputRow::label))
                .isEqualTo("sales.csv#1*autos.csv#3");
    }

    @Test
    void anAutoFeedsTheDaysOnWhichItSold() {
        assertThat(AUTO_SALES.down("autos.csv", RowSelector.parse("color=blue")).ends())
                .containsExactly(rows("sums.csv", 0, 1));
        assertThat(AUTO_SALES.down("autos.csv", RowSelector.parse("color=red")).ends())
                .isEmpty();
    }

    @Test
    void theFilterDroppedTheDarkBlueSale() {
        assertThat(absences(AUTO_SALES.missing("blue.csv", RowSelector.parse("autoID=SkyBird"))))
                .containsExactly(new Absence.Filtered(
                        "WHERE",
                        "color = 'blue'",
                        List.of(new InputRow("autos.csv", 1), new InputRow("sales.csv", 1))));
    }

    @Test
    void aMissingRowIsFollowedBackToWhereItWasLost() {
        assertThat(absences(AUTO_SALES.missing("sums.csv", RowSelector.parse("date=2009-01-02"))))
                .extracting(Absence::describe)
                .containsExactly(
                        "no row of blue.csv has date=2009-01-02", "the filter WHERE color = 'blue' dropped it");
        RowSelector unsold = RowSelector.parse("date=2009-01-09");
        assertThat(AUTO_SALES.missing("sums.csv", unsold))
                .last()
                .isEqualTo(new Finding.NoSourceRow<>("sales.csv", unsold));
        assertThatThrownBy(() -> AUTO_SALES.missing("sums.csv", RowSelector.parse("total=100")))
                .hasMessage("total=100 is not missing: sums.csv has it on line 2");
    }

    @Test
    void anAddressFromTheFirstListAloneNeverPassesThroughCanon() {
        Trace<String> trace = ADDRESSES.up("addresses.csv", RowSelector.parse("street=1 ELM ST"));
        assertThat(trace.ends()).containsExactly(rows("a1.csv", 0));
        assertThat(trace.hops()).extracting(Hop::step).containsOnly("addresses", "clean1");
        assertThat(trace.certainty()).isEqualTo(Certainty.DECLARED);
    }

    @Test
    void aMergedAddressTracesToEveryListAndItsZipEntry() {
        assertThat(ADDRESSES
                        .up("addresses.csv", RowSelector.parse("street=2 OAK ST"))
                        .ends())
                .containsExactlyInAnyOrder(rows("a1.csv", 1), rows("a2.csv", 1), rows("zip4.csv", 1));
        assertThat(ADDRESSES
                        .up("addresses.csv", RowSelector.parse("street=9 ASH ST"))
                        .ends())
                .containsExactlyInAnyOrder(rows("a2.csv", 0), rows("a3.csv", 0), rows("zip4.csv", 0));
    }

    @Test
    void pathsThatMeetAreFollowedOnOnce() {
        String table = "k,j\n1,2\n2,3\n3,1\n";
        Trace<String> trace = new Tracer<>(new Pipeline()
                        .source("raw.csv", table)
                        .command("mid.csv", table, byKey("raw.csv", "k"), "raw.csv")
                        .command("side.csv", table, byKey("mid.csv", "k"), "mid.csv")
                        .sql("end.csv", "SELECT mid.k FROM mid JOIN side ON mid.j = side.k", "mid.csv", "side.csv"))
                .up("end.csv", Set.of(0));
        assertThat(trace.hops())
                .filteredOn(hop -> hop.step().equals("mid"))
                .extracting(Hop::to)
                .containsExactly(rows("raw.csv", 0, 1));
    }

    @Test
    void everyHopSaysWhatItRestsOn() {
        String table = "k,v\n1,a\n2,b\n";
        Tracer<String> tracer = new Tracer<>(new Pipeline()
                .source("raw.csv", table)
                .command("clean.csv", table, byKey("raw.csv", "k"), "raw.csv")
                .command("model.csv", table, new Method.Opaque("it declares nothing"), "clean.csv")
                .command(
                        "copy.csv",
                        table,
                        new Method.Probed(inputs -> Optional.of(inputs.get("model.csv")), new Budget(9)),
                        "model.csv")
                .command("plot.png", "", byKey("copy.csv", "k"), "copy.csv"));
        Trace<String> up = tracer.up("copy.csv", Set.of(1));
        assertThat(up.hops())
                .extracting(hop -> hop.certainty().word())
                .containsExactly("probed", "whole-input", "whole-input");
        assertThat(up.ends()).containsExactly(new Selection<>("raw.csv", List.of(), true));
        assertThat(tracer.down("model.csv", Set.of(1)).hops())
                .extracting(Hop::note)
                .containsExactly("", "plot.png is not a CSV or TSV file");
    }

    @Test
    void aKeyThatNamesNoColumnMakesAWholeHopThatSaysSo() {
        Tracer<String> tracer = new Tracer<>(new Pipeline()
                .source("raw.csv", "k\n1\n")
                .command("clean.csv", "k\n1\n", byKey("raw.csv", "id"), "raw.csv"));
        assertThat(tracer.up("clean.csv", Set.of(0)).hops())
                .extracting(Hop::note)
                .containsExactly("raw.csv has no column id; its columns are k");
    }

    @Test
    @EnabledIfSystemProperty(named = "weir.data", matches = ".+")
    void aDecadesMeanTracesToItsTenPublishedRows() throws IOException {
        String published;
        try (Stream<Path> files = Files.list(Path.of(System.getProperty("weir.data"), "co2-annual"))) {
            published = Files.readString(files.max(Comparator.naturalOrder()).orElseThrow());
        }
        Pipeline pipeline = new Pipeline()
                .source("co2.csv", published)
                .command("clean.csv", published.replaceAll("(?m),[^,\n]*$", ""), byKey("co2.csv", "Year"), "co2.csv")
                .sql(
                        "decades.csv",
                        "SELECT Year // 10 * 10 AS decade, avg(Mean) AS mean FROM clean GROUP BY decade",
                        "clean.csv");
        Trace<String> trace = new Tracer<>(pipeline).up("decades.csv", RowSelector.parse("decade=1990"));
        assertThat(trace.hops()).extracting(Hop::certainty).containsExactly(Certainty.EXACT, Certainty.DECLARED);
        assertThat(Excerpt.of(
                        Table.of(pipeline.file("co2.csv")),
                        trace.ends().getFirst().rows()))
                .extracting(row -> (int) row.number(0))
                .containsExactlyElementsOf(IntStream.range(1990, 2000).boxed().toList());
    }

    private static Method byKey(String input, String key) {
        return new Method.Declared(List.of(new KeyMapping(input, List.of(key), List.of(key), false)));
    }

    private static Selection<String> rows(String version, Integer... rows) {
        return new Selection<>(version, List.of(rows), false);
    }

    private static List<Absence> absences(List<Finding<String>> findings) {
        return findings.stream()
                .map(finding -> ((Finding.InStep<String>) finding).absence())
                .toList();
    }
}
