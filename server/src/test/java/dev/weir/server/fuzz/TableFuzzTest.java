package dev.weir.server.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.decider.factors.Changes;
import dev.weir.decider.factors.Input;
import dev.weir.decider.factors.Inputs;
import dev.weir.decider.screening.Screening;
import dev.weir.tables.Comparison;
import dev.weir.tables.Document;
import dev.weir.tables.Source;
import dev.weir.tables.Table;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class TableFuzzTest {
    private static final String TABLE = IntStream.range(0, 12)
            .mapToObj(i -> (2000 + i) + "," + (370 + 2 * i) + ".25,\"a b\"\n")
            .collect(Collectors.joining("", "Year,Mean,Site\n", ""));
    private static final String JSON = "{\"a\": [1, -2.5e3, {\"b/c\": NaN}], // why\n \"d\": \"\\u00e9\", \"e\": null}";
    private static final String YAML = "a: [1, 0x1f, 0o7, -.inf]\nb: &b {c: !!float 2.5e3, d: '3'}\ne: *b\nf: |\n  4\n";

    @Provide
    Arbitrary<byte[]> tables() {
        return Fuzz.text(
                List.of(
                        TABLE,
                        "\uFEFFTitle\r\n\r\n"
                                + TABLE.replace(',', ';').replace('.', ',').replace("\n", "\r\n"),
                        "# a note\n" + TABLE.replace(",", "\t") + "Total\t9\t\n",
                        TABLE.replace(",", ", "),
                        "1.5\n2.5\n"),
                ",",
                ";",
                "\t",
                "|",
                "\"",
                " \"",
                "\n",
                "\r",
                "\n\n",
                "#",
                "# ",
                "\uFEFF",
                "\0",
                "NA",
                "inf",
                "1e308",
                "1e-9999",
                "1,234",
                "1.234,5",
                "(1)",
                "1-",
                "\u22121",
                ".",
                "-999",
                "Year",
                "YEAR",
                "column 2",
                "Mean (2)",
                "😀");
    }

    @Provide
    Arbitrary<byte[]> documents() {
        return Fuzz.text(
                List.of(JSON, YAML),
                "[",
                "]",
                "{",
                "}",
                ",",
                ": ",
                "- ",
                "? ",
                "\"",
                "\\",
                "\n",
                "/*",
                "&b ",
                "*b",
                "!!int ",
                "!<",
                "! ",
                "!<%20> ",
                "---\n",
                "%YAML 9.9\n",
                "\"\\U00110000\"",
                "\"\\UFFFFFFFF\"",
                "1e999",
                "+1",
                "-0x1",
                "1_0",
                ".NaN",
                "-INF",
                "\uFEFF",
                "\0",
                "😀");
    }

    private static Inputs inputs(String name, byte[] content) {
        return Inputs.of(List.of(Input.of(name, content)), Map.of());
    }

    @Property(seed = "1")
    void aTableIsComparedScreenedAndMeasuredOrRefused(@ForAll("tables") byte[] bytes) throws Exception {
        Source clean = Source.of("t.csv", TABLE);
        Source fuzzed = Source.of("t.csv", bytes);
        Fuzz.survives(() -> {
            Screening.sourceTable(clean, fuzzed);
            Screening.sourceTable(fuzzed, clean);
            Changes.between(inputs("t.csv", TABLE.getBytes(UTF_8)), inputs("t.csv", bytes), Map.of());
            assertThat(Comparison.of(Table.of(fuzzed), Table.of(fuzzed))
                            .difference()
                            .isEmpty())
                    .isTrue();
        });
    }

    @Property(seed = "2")
    void aDocumentGivesItsNumbersOrAnError(@ForAll("documents") byte[] bytes) throws Exception {
        Fuzz.survives(() -> Document.of(Source.of("d.json", bytes)));
        Fuzz.survives(() -> Document.of(Source.of("d.yaml", bytes)));
    }
}
