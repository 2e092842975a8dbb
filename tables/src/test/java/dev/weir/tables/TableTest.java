package dev.weir.tables;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.tables.UnreadableException.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Year,Mean\n2001,1234.5\n2002,-0.25\n",
                "\ufeffYear,Mean\r\n2001,1234.5\r\n2002,-0.25",
                "Year\tMean\r2001\t1234.5\r2002\t-2.5E-1\r",
                "Year;Mean\n2001;1234,5\n2002;-0,25\n",
                "sep=;\nYear;Mean\n2001;1.234,5\n2002;\u22120,25\n",
                "Year|Mean\n2001|1 234.5\n2002|-.25\n",
                "\"Year\",\"Mean\"\n\"2001\",\"1,234.5\"\n\"2002\",\"-0.25\"\n",
                "Year, \"Mean\"\n2001, \"1,234.5\"\n2002, -0.25\n",
                "The air \"dry\", by year\n\nYear,Mean\n2001,1234.5\n2002,-0.25\n",
                "Air, dry, by year\nYear;Mean\n2001;1234,5\n2002;-0,25\n",
                "Air,\nYear,Mean\n2001,1234.5\n,\n\n2002,-0.25\n",
                "Site,Hilo\nRun,7\n\nYear,Mean\n2001,1234.5\n2002,-0.25\n",
                "# one, two\n#\nYear,Mean\n2001,1234.5\n# checked, twice\n2002,-0.25\n#end\n",
                "Year,Mean,\n2001,1234.5,\n2002,(0.25),\n",
                "Air,Air\nYear,Mean\n2001,1234.5\n2002,0.25-\n",
                "# Year,Mean\n2001,1234.5\n2002,-0.25\n"
            })
    void readsTheSameTableHoweverItWasSaved(String text) {
        Table table = table(text);

        assertThat(table.columns()).containsExactly("Year", "Mean");
        assertThat(rows(table)).extracting(row -> row.number(0)).containsExactly(2001.0, 2002.0);
        assertThat(rows(table)).extracting(row -> row.number(1)).containsExactly(1234.5, -0.25);
    }

    @Test
    void followsAByteOrderMarkToUtf16() {
        Table table = Table.of(Source.of("t.tsv", "\u00b5m\tn\r\n1.5\t2\r\n".getBytes(UTF_16)));

        assertThat(table.columns()).containsExactly("\u00b5m", "n");
        assertThat(rows(table).getFirst().number(0)).isEqualTo(1.5);
    }

    @Test
    void rowsKnowTheirLineAndPlace() {
        List<Row> rows = rows(table("Title\n\na,b\n1,\"x\ny\"\n\n2,z\n"));

        assertThat(rows).extracting(Row::line).containsExactly(4L, 7L);
        assertThat(rows).extracting(Row::index).containsExactly(0, 1);
        assertThat(rows.getFirst().text(1)).isEqualTo("x\ny");
    }

    @Test
    void missingCellsAndWordsAreNotNumbers() {
        Row row = rows(table("a,b,c,d,e,f\n1,NA,,1f,1e999\n")).getFirst();

        assertThat(List.of(1, 2, 3, 4, 5))
                .allSatisfy(i -> assertThat(row.number(i)).isNaN());
        assertThat(List.of(0, 1, 2, 3, 4, 5)).filteredOn(row::isMissing).containsExactly(1, 2, 5);
    }

    @Test
    void aHeaderShorterThanItsRowsIsStillTheHeader() {
        Table table = table("a,b,c\n1,2,3,4\n5,6,7,8\n");

        assertThat(table.columns()).containsExactly("a", "b", "c", "column 4");
        assertThat(table.headerWidth()).isEqualTo(3);
    }

    @Test
    void everyColumnGetsADistinctName() {
        assertThat(table(",x,x\n0,1,2\n").columns()).containsExactly("column 1", "x", "x (2)");
    }

    @Test
    void aFirstLineOfMeasurementsIsARowAndOneOfYearsIsAHeader() {
        assertThat(rows(table("1.5,2\n3.5,4\n"))).hasSize(2);
        assertThat(table("Land,1990,1991\nPeru,3,4\n").columns()).containsExactly("Land", "1990", "1991");
    }

    @Test
    void aCellMayStartWithAHash() {
        assertThat(rows(table("id,n\n#1,5\n#2,6\n")))
                .extracting(row -> row.text(0))
                .containsExactly("#1", "#2");
    }

    @Test
    void semicolonsInsideCellsDoNotSeparate() {
        assertThat(table("id,tags\nx,a;b;c\ny,d;e;f\n").columns()).containsExactly("id", "tags");
    }

    @Test
    void anEmptyFileHasNoColumnsAndALoneHeaderNoRows() {
        assertThat(table("").columns()).isEmpty();
        assertThat(rows(table(""))).isEmpty();
        assertThat(table("a,b\n").columns()).containsExactly("a", "b");
        assertThat(rows(table("a,b\n"))).isEmpty();
    }

    @Test
    void refusesToGuessWhatACommaMeans() {
        assertRefused(Source.of("t.tsv", "a\tb\nx\t1,234\n"), Problem.AMBIGUOUS, "line 2: 1,234 may have");
        assertRefused(Source.of("t.csv", "mass\n1,5\n2,25\n"), Problem.AMBIGUOUS, "line 2: 1,5 may be one number");
    }

    @Test
    void oneMistypedNumberDoesNotRescaleTheOthers() {
        String grouped = "id,v\na,\"1,200\"\nb,\"2,500\"\nc,\"1,900\"\n";
        String slip = "d,\"1,20\"\n";

        assertThat(rows(table(grouped)).getFirst().number(1)).isEqualTo(1200);
        assertRefused(Source.of("t.csv", grouped + slip), Problem.AMBIGUOUS, "line 2: 1,200 may have");
        assertThat(rows(table(grouped + slip + "e,\"0,5\"\n")).getFirst().number(1))
                .isEqualTo(1.2);
    }

    @Test
    void namesTheLineOfABrokenQuote() {
        assertRefused(Source.of("t.csv", "a,b\n1,2\n3,\"x\n4,5\n"), Problem.MALFORMED, "t.csv, line 3: a quoted");
        assertRefused(Source.of("t.csv", "a,b\n1,\"x\"y\n"), Problem.MALFORMED, "t.csv, line 2: a quoted");
    }

    @Test
    void refusesOtherEncodings() {
        assertRefused(
                Source.of("t.csv", "\u00b5m,n\n1,2\n".getBytes(ISO_8859_1)),
                Problem.NOT_TEXT,
                "line 1: this is not UTF-8");
        assertRefused(Source.of("t.csv", "a,b\n1,\0\n"), Problem.NOT_TEXT, "line 2: there is a NUL");
    }

    @Test
    void statesTheLimitThatAFileExceeds() {
        for (int times : new int[] {1, 5}) {
            String field = "x".repeat(times * Table.MAX_FIELD_LENGTH + 1);
            assertRefused(Source.of("t.csv", "a,b\n1," + field), Problem.TOO_LARGE, "longer than 1048576");
        }
        assertRefused(Source.of("t.csv", "a,".repeat(Table.MAX_COLUMNS + 1)), Problem.TOO_LARGE, "100000 columns");
    }

    @Test
    void aFailingSourceIsNotBlamedOnTheContent() {
        Source failing = new Source("t.csv", () -> {
            InputStream closed = InputStream.nullInputStream();
            closed.close();
            return closed;
        });

        assertThatThrownBy(() -> Table.of(failing))
                .isInstanceOf(UncheckedIOException.class)
                .hasRootCauseInstanceOf(IOException.class);
    }

    private static void assertRefused(Source source, Problem problem, String words) {
        assertThatExceptionOfType(UnreadableException.class)
                .isThrownBy(() -> rows(Table.of(source)))
                .withMessageContaining(words)
                .extracting(UnreadableException::problem)
                .isEqualTo(problem);
    }

    static Table table(String text) {
        return Table.of(Source.of("t.csv", text));
    }

    private static List<Row> rows(Table table) {
        List<Row> rows = new ArrayList<>();
        table.forEach(rows::add);
        return rows;
    }
}
