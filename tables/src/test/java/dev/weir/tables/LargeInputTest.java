package dev.weir.tables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Inputs at the limits are read in time, and those past them are refused. */
@Timeout(30)
class LargeInputTest {
    private static void assertTooLarge(String name, String text, String cause) {
        assertThatThrownBy(() -> Document.of(Source.of(name, text)))
                .isInstanceOfSatisfying(
                        UnreadableException.class,
                        e -> assertThat(e.problem()).isEqualTo(UnreadableException.Problem.TOO_LARGE))
                .hasMessageContaining(cause);
    }

    private static Source widest(String heading, boolean numbered) {
        String header = IntStream.range(0, Table.MAX_COLUMNS)
                .mapToObj(i -> numbered ? heading + i : heading)
                .collect(Collectors.joining(","));
        String same = "0,".repeat(Table.MAX_COLUMNS - 1);
        return Source.of("t.csv", header + "\n" + same + "1\n" + same + "2\n");
    }

    @Test
    void theWidestTableIsComparedThoughItsHeadingsChangeAndNoKeyIsShort() {
        Table before = Table.of(widest("gene", false));

        Difference difference = Comparison.of(before, Table.succeeding(before, widest("g", true)))
                .difference();

        assertThat(difference.key()).isEmpty();
        assertThat(difference.layout()).containsExactly(Layout.HEADER_SPELLING);
    }

    @Test
    void rowsThatMoveAndChangeAreComparedThoughTooManyWaitForMemory() {
        int rows = 200_000;
        String before = IntStream.range(0, rows)
                .mapToObj(i -> i + ",\"é;" + i + "\"," + i + ",5\n")
                .collect(Collectors.joining("", "id,name,v,w\n", ""));
        // A stride that is prime to the number of rows visits each once, and reads from the file between writes to it.
        String after = IntStream.range(0, rows)
                .map(i -> (int) (i * 150_001L % rows))
                .mapToObj(i -> i + ",\"é;" + i + "\"," + i + ",6\n")
                .collect(Collectors.joining("", "id,name,v,w\n", ""));

        Difference difference = Comparison.of(Table.of(Source.of("t.csv", before)), Table.of(Source.of("t.csv", after)))
                .walk(change -> {
                    Row old = ((RowChange.Changed) change).old();
                    int id = (int) change.row().number(0);
                    assertThat(old.index()).isEqualTo(id);
                    assertThat(old).hasToString("line " + (id + 2) + " [" + id + ", é;" + id + ", " + id + ", 5]");
                });

        assertThat(difference.changedCells()).isEqualTo(rows);
        assertThat(difference.reordered()).isTrue();
        assertThat(difference.layout()).isEmpty();
    }

    @Test
    void aRowHasALimitBesidesThatOfItsFields() {
        Source source = Source.of("t.csv", "a,b\n1,2\n" + ("x".repeat(Table.MAX_FIELD_LENGTH) + ",").repeat(5));

        assertThatThrownBy(() -> Table.of(source).forEach(_ -> {}))
                .hasMessageContaining("line 3: a row is longer than 4194304");
    }

    @Test
    void aDocumentCannotFillTheMemory() {
        String longKey = "{\"" + "k".repeat(1000) + "\": [" + "1,".repeat(60_000) + "1]}";

        assertTooLarge("d.json", "[" + "1,".repeat(Document.MAX_NUMBERS) + "1]", "more than 200000 numbers");
        assertTooLarge("d.json", longKey, "the paths to its numbers");
        assertTooLarge("d.json", "[".repeat(2000), "nesting");
        assertTooLarge("d.yaml", "[".repeat(2000), "nested more than 1000");
        assertTooLarge("d.yaml", "0x" + "f".repeat(1 << 20), "more than 1000 digits");
        assertTooLarge("d.yaml", "x".repeat((16 << 20) + 1), "more than 16777216 characters");
    }
}
