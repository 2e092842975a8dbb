package dev.weir.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A table as people save it gives the diff and the hold of the clean one. Every error here is injected. */
class SavedTablesTest {
    private static final String COPY = "steps: {copy: {run: cp t.csv out, inputs: [t.csv], outputs: [out]}}";
    private static final String FIRST = table(60);
    private static final String REVISED = table(61).replace("380.25", "380.31");
    private static final String SLIP = REVISED.replace("390.25", "3902.5");

    private Lab lab;

    @BeforeEach
    void create(@TempDir Path folder) throws IOException {
        lab = new Lab(folder, 1).write("weir.yaml", COPY);
    }

    private static String table(int rows) {
        return IntStream.range(0, rows)
                .mapToObj(i -> (1960 + i) + "," + (370 + 2 * i) + ".25,0.1" + i % 3 + "\n")
                .collect(Collectors.joining("", "Year,Mean,Uncertainty\n", ""));
    }

    static Stream<Named<UnaryOperator<String>>> forms() {
        return Stream.of(
                Named.of("clean", text -> text),
                Named.of("from Windows", text -> "\uFEFF" + text.replace("\n", "\r\n")),
                Named.of("decimal commas", text -> text.replace(',', ';').replace('.', ',')),
                Named.of(
                        "quoted and spaced",
                        text -> text.replaceAll("[^,\n]+", "\"$0\"").replace(",", ", ")),
                Named.of("titles and empty rows", text -> "Annual means,,\n,,\n" + text + ",,\n\n"),
                Named.of("headings in capitals", text -> text.toUpperCase(Locale.ROOT)),
                Named.of("columns reversed", text -> text.replaceAll("(?m)^(.*),(.*),(.*)$", "$3,$2,$1")));
    }

    private void assertOneCellAndOneRow(String before, String after) {
        assertThat(lab.ok("diff", before, after).out())
                .containsIgnoringCase("1 row added, 1 cell changed in 1 row. ")
                .containsIgnoringCase("matched by Year.");
    }

    private void assertSlipHeld(String text) throws IOException {
        assertThat(lab.write("t.csv", text).weir("sync", "--json").list("held", "reason"))
                .singleElement()
                .asString()
                .containsIgnoringCase("Year=1970")
                .containsIgnoringCase("Mean");
    }

    @ParameterizedTest
    @MethodSource("forms")
    void itsDiffAndItsHoldAreTheCleanOnes(UnaryOperator<String> saved) throws IOException {
        lab.write("clean.csv", FIRST).ok("put", "clean.csv");
        lab.write("t.csv", saved.apply(FIRST)).sync();

        assertThat(lab.write("t.csv", saved.apply(REVISED)).ok("sync").err()).isEmpty();

        assertOneCellAndOneRow("t.csv@1", "t.csv@2");
        assertOneCellAndOneRow("clean.csv", "t.csv@2");
        assertSlipHeld(saved.apply(SLIP));
    }

    @Test
    void aRowOfTotalsIsNoOutlierAndHidesNoSlip() throws IOException {
        lab.write("t.csv", FIRST).sync();

        assertThat(lab.write("t.csv", REVISED + "Total,26245.31,6.7\n").sync()).containsExactly("copy ran");

        assertSlipHeld(SLIP + "Total,29757.56,6.7\n");
    }

    private void writeAsLatin1(String text) throws IOException {
        Files.writeString(lab.file("t.csv"), text.replace("Mean", "Mean µmol"), StandardCharsets.ISO_8859_1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"sync", "put t.csv"})
    void anUpdateThatCannotBeReadIsSaidToBeUnscreened(String line) throws IOException {
        lab.write("t.csv", FIRST).sync();
        writeAsLatin1(SLIP);

        assertThat(lab.ok("sync", "--dry-run").err()).contains("update of t.csv was not screened");
        assertThat(lab.ok(line.split(" ", -1)).err())
                .contains("update of t.csv was not screened", "line 1", "save it as UTF-8");
        assertThat(lab.ok("diff", "t.csv").err()).contains("cannot be compared by cell", "save it as UTF-8");
    }

    @Test
    void soIsOneWhoseFirstVersionCannotBeRead() throws IOException {
        writeAsLatin1(FIRST);
        lab.sync();

        assertThat(lab.write("t.csv", SLIP).ok("sync").err())
                .contains("update of t.csv was not screened", "the version before it");
    }
}
