package dev.weir.tables;

import static dev.weir.tables.TableTest.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ComparisonTest {
    private static final String PLAIN = "id,v\n1,2.5\n2,NA\n";

    @Test
    void findsTheShortestKeyAndNewRowsAtTheTop() {
        Comparison comparison = Comparison.of(
                table("Site,Year,Mean\nA,2,0.5\nB,2,0.6\nA,1,0.1\nB,1,0.2\n"),
                table("Site,Year,Mean\nA,3,0.9\nA,2,0.55\nB,2,0.6\nB,1,0.2\n"));
        List<String> seen = new ArrayList<>();

        Difference difference =
                comparison.walk(change -> seen.add(change.getClass().getSimpleName() + " " + comparison.label(change)));

        assertThat(seen)
                .containsExactly(
                        "Added Site=A, Year=3",
                        "Changed Site=A, Year=2",
                        "Kept Site=B, Year=2",
                        "Removed Site=A, Year=1",
                        "Kept Site=B, Year=1");
        assertThat(difference.reordered()).isFalse();
        assertThat(difference.layout()).isEmpty();
    }

    @Test
    void matchesCellsAcrossReorderedRowsAndColumns() {
        Comparison comparison = Comparison.of(table("id,a,b\n1,10,x\n2,20,y\n"), table("a,id,c\n21,2,p\n10,1,q\n"));

        assertThat(cells(comparison)).containsExactly(new CellChange("a", 0, "20", "21", 20, 21));
        Difference difference = comparison.difference();
        assertThat(difference.reordered()).isTrue();
        assertThat(difference.addedColumns()).containsExactly("c");
        assertThat(difference.removedColumns()).containsExactly("b");
        assertThat(difference.layout()).containsExactly(Layout.COLUMN_ORDER);
    }

    static Stream<Arguments> layouts() {
        return Stream.of(
                arguments("\ufeff" + PLAIN, Layout.BYTE_ORDER_MARK),
                arguments(PLAIN.replace(',', '\t'), Layout.SEPARATOR),
                arguments(PLAIN.replace("\n", "\r\n"), Layout.LINE_ENDS),
                arguments(PLAIN.strip(), Layout.LINE_ENDS),
                arguments("Title\n" + PLAIN, Layout.TITLE_LINES),
                arguments(PLAIN.replace("id", "\"id\""), Layout.HEADER_SPELLING),
                arguments(PLAIN + "\n", Layout.COMMENTS_OR_EMPTY_ROWS),
                arguments(PLAIN + "# note\n", Layout.COMMENTS_OR_EMPTY_ROWS),
                arguments(PLAIN.replace("2.5", "2.5,"), Layout.FIELD_COUNT),
                arguments(PLAIN.replace("2.5", "\"2.5\""), Layout.QUOTING),
                arguments(PLAIN.replace("2.5", " 2.5"), Layout.SPACING),
                arguments(PLAIN.replace("2.5", "2.50"), Layout.NUMBER_SPELLING),
                arguments(PLAIN.replace("1,", "1.0,"), Layout.NUMBER_SPELLING),
                arguments(PLAIN.replace("NA", ""), Layout.MISSING_SPELLING));
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void aChangeOfLayoutIsReportedAsThatAlone(String text, Layout expected) {
        Difference difference = Comparison.of(table(PLAIN), table(text)).difference();

        assertThat(difference.layout()).containsExactly(expected);
        assertThat(difference.changedRows() + difference.addedRows() + difference.removedRows())
                .isZero();
    }

    @Test
    void decimalCommasChangeNoValue() {
        Difference difference =
                Comparison.of(table(PLAIN), table("id;v\n1;2,5\n2;NA\n")).difference();

        assertThat(difference.changedCells()).isZero();
        assertThat(difference.layout()).contains(Layout.SEPARATOR, Layout.DECIMAL_MARK);
    }

    @Test
    void seesDigitsThatADoubleWouldLose() {
        Comparison comparison = Comparison.of(
                table("id,v\n90071992547409921,0.10000000000000000001\n90071992547409922,1\n"),
                table("id,v\n90071992547409921,0.10000000000000000002\n90071992547409922,1\n"));

        assertThat(comparison.key()).containsExactly("id");
        assertThat(cells(comparison)).hasSize(1);
    }

    @Test
    void comparesFieldsBeyondTheHeader() {
        Comparison comparison =
                Comparison.of(table("a,b\n1,2\n2,3,4\n3,4\n4,5\n"), table("a,b\n1,2\n2,3,9\n3,4\n4,5\n"));

        assertThat(cells(comparison)).containsExactly(new CellChange("column 3", 2, "4", "9", 4, 9));
    }

    @Test
    void rowsWithoutAKeyAreMatchedByPosition() {
        Comparison repeated = Comparison.of(table("g,v\na,1\na,1\na,2\n"), table("g,v\na,1\na,1\na,3\n"));
        Comparison readings = Comparison.of(table("v\n1.5\n2.5\n"), table("v\n1.5\n2.6\n"));

        assertThat(repeated.key()).isEmpty();
        assertThat(cells(repeated)).extracting(CellChange::newText).containsExactly("3");
        assertThat(cells(readings)).extracting(CellChange::newText).containsExactly("2.6");
    }

    @Test
    void aStatedKeyMustExistAndBeUnique() {
        Table table = table("id,v\n1,5\n2,5\n");

        assertThatThrownBy(() -> Comparison.of(table, table, List.of("ID")))
                .hasMessage("t.csv: the key names the column ID, but the columns are [id, v]");
        assertThatThrownBy(() -> Comparison.of(table, table, List.of("v")))
                .hasMessageStartingWith("t.csv, line 3: an earlier row also has v=5");
    }

    @Property(seed = "11", tries = 150)
    void applyingTheChangesToTheEarlierVersionGivesTheLater(
            @ForAll("versions") List<Map.Entry<Integer, String>> before,
            @ForAll("versions") List<Map.Entry<Integer, String>> after) {
        Map<Integer, String> patched = new HashMap<>();
        before.forEach(row -> patched.put(row.getKey(), row.getValue()));

        Difference difference = Comparison.of(table(csv(before)), table(csv(after)), List.of("id"))
                .walk(change -> {
                    int id = (int) change.row().number(0);
                    if (change instanceof RowChange.Removed) {
                        patched.remove(id);
                    } else if (change instanceof RowChange.Added) {
                        patched.put(id, change.row().text(1));
                    } else if (change instanceof RowChange.Changed changed) {
                        patched.put(id, changed.cells().getFirst().newText());
                    }
                });

        assertThat(patched.entrySet()).containsExactlyInAnyOrderElementsOf(after);
        assertThat(difference.isEmpty()).isEqualTo(before.equals(after));
    }

    @Property(seed = "13", tries = 400)
    void anyInsertedCharacterIsReportedOrRefused(@ForAll @IntRange(max = 30) int place, @ForAll("punctuation") char c) {
        String text = "Title\nid, \"v\"\n1, \"a\"\n2, 3.5\n#x\n";
        String edited = new StringBuilder(text).insert(place, c).toString();

        try {
            assertThat(Comparison.of(table(text), table(edited)).difference().isEmpty())
                    .isFalse();
        } catch (UnreadableException e) {
            assertThat(e).hasMessageStartingWith("t.csv, line ");
        }
    }

    @Provide
    Arbitrary<Character> punctuation() {
        return Arbitraries.of(",;\" \r\n#0.".toCharArray());
    }

    @Provide
    Arbitrary<List<Map.Entry<Integer, String>>> versions() {
        Arbitrary<String> cells = Arbitraries.of("", "1.5", "-2", "a,b", "say \"hi\"", "two\nlines", "x;y");
        return Arbitraries.integers()
                .between(0, 200)
                .flatMap(id -> cells.map(cell -> Map.entry(id, cell)))
                .list()
                .uniqueElements(Map.Entry::getKey)
                .ofMaxSize(100);
    }

    private static String csv(List<Map.Entry<Integer, String>> rows) {
        return rows.stream()
                .map(row -> row.getKey() + ",\"" + row.getValue().replace("\"", "\"\"") + "\"\n")
                .collect(Collectors.joining("", "id,v\n", ""));
    }

    private static List<CellChange> cells(Comparison comparison) {
        List<CellChange> cells = new ArrayList<>();
        comparison.walk(change -> {
            if (change instanceof RowChange.Changed changed) {
                cells.addAll(changed.cells());
            }
        });
        return cells;
    }
}
