package dev.weir.decider.factors;

import static dev.weir.decider.factors.Examples.because;
import static dev.weir.decider.factors.Examples.file;
import static dev.weir.decider.factors.Examples.moves;
import static dev.weir.decider.factors.Examples.parameter;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.weir.decider.deferral.Change;
import dev.weir.decider.deferral.Move;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ChangesTest {
    private static final String TABLE = "id,v,note\n1,10,a\n2,20,b\n3,30,c\n";

    private static Inputs table(String text) {
        return file("t.csv", text);
    }

    @Test
    void numbersInDocumentsAndParametersAreScalars() {
        assertThat(moves(file("m.json", "{\"a\": [1, 2]}"), file("m.json", "{\"a\": [1, 2.5]}")))
                .isEqualTo(Map.of("m.json:/a/1", new Move.Scalar(2, 2.5)));
        assertThat(moves(file("m.yaml", "rate: 3 # per day\n"), file("m.yaml", "rate: -1e-2 # per day\n")))
                .isEqualTo(Map.of("m.yaml:/rate", new Move.Scalar(3, -0.01)));
        assertThat(moves(parameter("horizon", "2050"), parameter("horizon", "2051")))
                .isEqualTo(Map.of("horizon", new Move.Scalar(2050, 2051)));
    }

    @Test
    void aFileThatDidNotChangeIsNoObstacleWhateverItHolds() {
        assertThat(moves(file("photo.png", "?"), file("photo.png", "?"))).isEmpty();
    }

    @Test
    void editsThatKeepAColumnsMeanStillShow() {
        Map<String, Move> moves = moves(table(TABLE), table("id,v,note\n1,7,a\n2,20,b\n3,33,c\n"));

        assertThat(moves).isEqualTo(Map.of("t.csv:v", new Move.Column(6, Math.sqrt(18), 0, 3, -3, 3)));
    }

    @Test
    void newRowsAtTheTopAreWeighedAgainstTheFirstOldRowsAndLaterOnesAgainstThoseAbove() {
        String old = IntStream.range(0, 40)
                .mapToObj(i -> "r" + i + "," + (i < 20 ? 5 : 7) + "\n")
                .collect(Collectors.joining());

        assertThat(moves(table("id,v\n" + old), table("id,v\ntop,5\n" + old + "end,7\n")))
                .containsEntry("the rows of t.csv", new Move.Rows(2, 2));
        assertThat(because(table("id,v\n" + old), table("id,v\ntop,7\n" + old))).contains("unlike");
        assertThat(because(table("id,v\n" + old), table("id,v\n" + old + "end,5\n")))
                .contains("unlike");
    }

    @Test
    void aNewRowCountsOnceUnlessItIsFarFromItsNeighbours() {
        String table = "id,v\na,10\nb,20\nc,30\n";

        assertThat(moves(table(table), table(table + "d,21\n")))
                .containsEntry("the rows of t.csv", new Move.Rows(1, 1));
        assertThat(moves(table(table), table(table + "d,21\ne,90\n")))
                .containsEntry("the rows of t.csv", new Move.Rows(2, 1 + 7));
    }

    @Test
    void aNewRowAtTheTopIsWeighedAgainstTheTwentyBelowIt() {
        StringBuilder rows = new StringBuilder();
        for (int i = 0; i < 40; i++) {
            rows.append("k").append(i).append(',').append(i < 20 ? i % 2 : 1000).append('\n');
        }

        Move move =
                moves(table("id,v\n" + rows), table("id,v\nnew,5.5\n" + rows)).get("the rows of t.csv");

        assertThat(((Move.Rows) move).novelty()).isCloseTo(5 / Math.sqrt(5.0 / 19), within(1e-9));
    }

    @Test
    void aStatedKeyMatchesRowsWhoseLeadingColumnWasEdited() {
        Inputs before = table("v,id\n15,a\n25,b\n");
        Inputs after = table("v,id\n16,a\n25,b\n");

        assertThat(because(before, after)).isEqualTo("t.csv lost 1 row");
        assertThat(Changes.between(before, after, Map.of("t.csv", List.of("id"))))
                .isInstanceOfSatisfying(
                        Change.Captured.class,
                        change -> assertThat(change.moves()).containsOnlyKeys("t.csv:v"));
    }

    @Test
    void aTableOfOneColumnHasNoKeyToLeaveOut() {
        assertThat(moves(table("v\n1\n2\n3\n"), table("v\n1\n2\n3\n4\n"))).containsKey("t.csv:v");
    }

    static Stream<Arguments> uncaptured() {
        return Stream.of(
                arguments(TABLE.replace(",b", ",B"), "note of t.csv changed from \"b\" to \"B\" at id=2"),
                arguments(TABLE.replace("20", "NA"), "from \"20\" to \"NA\""),
                arguments(TABLE.replace("2,20,b\n", ""), "lost 1 row"),
                arguments("id,v,note\n2,20,b\n1,10,a\n3,30,c\n", "reordered"),
                arguments(TABLE.replace("note", "remark"), "the columns of t.csv changed"),
                arguments(TABLE.replace(',', ';').replace("20", "21"), "the separator changed"),
                arguments(TABLE.replace("\n", "\r\n").replace("20", "21"), "the line ends changed"),
                arguments(TABLE.replace("20", "20.0"), "the spelling of a number changed"),
                arguments(TABLE + "4,oops,d\n", "unlike any of its neighbours"),
                arguments(TABLE + "4,\"40,d\n", "cannot be compared"));
    }

    @ParameterizedTest
    @MethodSource("uncaptured")
    void anythingElseInATableIsUncapturedWithItsCause(String changed, String cause) {
        assertThat(because(table(TABLE), table(changed))).contains(cause);
    }

    @Test
    void textAndOtherFilesAreUncaptured() {
        assertThat(because(parameter("window", "10d"), parameter("window", "11d")))
                .contains("parameter window");
        assertThat(because(parameter("n", "1"), parameter("n", "1.0"))).contains("parameter n");
        assertThat(because(file("m.json", "{\"a\": 1}"), file("m.json", "{\"b\": 2}")))
                .contains("more than the values");
        assertThat(because(file("notes.txt", "1"), file("notes.txt", "2"))).contains("notes.txt changed");
        assertThat(because(file("a.csv", TABLE), file("b.csv", TABLE))).isEqualTo("a.csv is gone");
    }
}
