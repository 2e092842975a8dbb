package dev.weir.decider.factors;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.decider.deferral.Change;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A decision follows from the change alone, so equal changes mean equal decisions. */
class SavedChangesTest {
    private static final String BEFORE = "Site,Year,Mean\na,1980,338.91\na,1981,340.11\nb,1980,338.5\nb,1981,340.75\n";
    private static final String AFTER = BEFORE.replace("340.11", "340.12") + "b,1982,341.5\n";

    private static Change between(String before, String after) {
        return Changes.between(inputs(before), inputs(after), Map.of());
    }

    private static Inputs inputs(String table) {
        return Inputs.of(List.of(Input.of("t.csv", table.getBytes(UTF_8))), Map.of());
    }

    static Stream<Named<UnaryOperator<String>>> forms() {
        return Stream.of(
                Named.of("from Windows", text -> "\uFEFF" + text.replace("\n", "\r\n")),
                Named.of("decimal commas", text -> text.replace(',', ';').replace('.', ',')),
                Named.of("quoted", text -> text.replaceAll("[^,\n]+", "\"$0\"")),
                Named.of("a title", text -> "Annual means\n\n" + text),
                Named.of("the key last", text -> text.replaceAll("(?m)^(.*),(.*),(.*)$", "$3,$2,$1")));
    }

    @ParameterizedTest
    @MethodSource("forms")
    void aTableThatIsAlwaysSavedSoChangesAsTheCleanOneDoes(UnaryOperator<String> saved) {
        assertThat(between(saved.apply(BEFORE), saved.apply(AFTER)))
                .isInstanceOf(Change.Captured.class)
                .isEqualTo(between(BEFORE, AFTER));
    }

    @Test
    void aNewWayOfSavingRerunsAndIsNamed() {
        assertThat(between(BEFORE, AFTER.replace("Mean", "MEAN")))
                .isEqualTo(new Change.Uncaptured("the spelling of the header changed in t.csv"));
    }
}
