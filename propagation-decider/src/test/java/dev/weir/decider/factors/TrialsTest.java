package dev.weir.decider.factors;

import static dev.weir.decider.factors.Examples.file;
import static dev.weir.decider.factors.Examples.moves;
import static dev.weir.decider.factors.Examples.parameter;
import static dev.weir.decider.factors.Examples.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.weir.decider.deferral.Move;
import dev.weir.decider.deferral.Perturbation;
import dev.weir.decider.screening.Range;
import java.io.IOException;
import java.util.Map;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TrialsTest {
    @Test
    void settingANumberLeavesTheRestOfItsDocumentAlone() throws IOException {
        String yaml = "# \uD83C\uDF0A tides\r\nsame: 2.0\r\nrate:   2.0  # per day\r\n";
        String json = "\ufeff{ \"\uD83C\uDF0A\":1,\n\t\"a\": [1,1] }";

        assertThat(text(Trials.set(file("m.yaml", yaml), "m.yaml:/rate", 3), "m.yaml"))
                .isEqualTo(yaml.replace("  2.0  ", "  3.0  "));
        assertThat(text(Trials.set(file("m.json", json), "m.json:/a/1", 1e-7), "m.json"))
                .isEqualTo(json.replace("[1,1]", "[1,0.0000001]"));
    }

    @Test
    void shiftingCellsKeepsTheTablesDialect() throws IOException {
        String table = "\ufeff# site 4\r\nname;v\r\n\"a;\"\"1,5\"\"\r\nb\";1,5\r\nc;NA\r\n2,5;\"2,5\"\r\nd; 7,25 \r\n";

        Inputs shifted =
                Trials.perturb(file("t.csv", table), new Perturbation("t.csv:v", Map.of(0L, 1.0, 1L, 0.25)), Range.ANY);

        assertThat(text(shifted, "t.csv"))
                .isEqualTo(table.replace("\";1,5", "\";2,5").replace("\"2,5\"", "\"2,75\""));
    }

    @Test
    void aWholeParameterStaysWhole() {
        assertThat(Trials.perturb(
                                parameter("horizon", "2050"), new Perturbation("horizon", Map.of(0L, 10.0)), Range.ANY)
                        .parameters())
                .containsEntry("horizon", "2060");
    }

    @Test
    void aFactorThatIsNotThereIsNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Trials.set(file("m.json", "{}"), "m.json:/rate", 1))
                .withMessageContaining("m.json:/rate");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Trials.shiftCells(file("t.csv", "id,v\n1,2\n"), "t.csv:w", _ -> 1, Range.ANY))
                .withMessage("t.csv has no column w; it has [id, v]");
    }

    @Property(seed = "1", tries = 100)
    void whatIsSetIsExactlyWhatTheDeciderSeesChange(@ForAll double value) {
        Assume.that(value != 2);
        Inputs anchor = file("a:b.yaml", "x: [1, 2]\ny: text\n");

        assertThat(moves(anchor, Trials.set(anchor, "a:b.yaml:/x/1", value)))
                .isEqualTo(Map.of("a:b.yaml:/x/1", new Move.Scalar(2, value)));
    }
}
