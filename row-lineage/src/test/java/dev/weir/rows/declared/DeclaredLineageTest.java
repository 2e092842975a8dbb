package dev.weir.rows.declared;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.rows.Absence;
import dev.weir.rows.Certainty;
import dev.weir.rows.InputRow;
import dev.weir.rows.Link;
import dev.weir.rows.Origins;
import dev.weir.rows.RowSelector;
import dev.weir.tables.Source;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class DeclaredLineageTest {
    private static final Map<String, Source> INPUTS = Map.of(
            "raw.csv",
            Source.of("raw.csv", "Site,t\nOslo,1\nLima,2\nOslo,3\nRome,4\n"),
            "fit.json",
            Source.of("fit.json", "{}"));
    private static final Source OUTPUT = Source.of("means.csv", "place,mean\nLima,2\nOslo,2\nAll,2.5\n");

    private static DeclaredLineage lineage(boolean grouped) {
        return new DeclaredLineage(
                List.of(new KeyMapping("raw.csv", List.of("Site"), List.of("place"), grouped)), INPUTS, OUTPUT);
    }

    @Test
    void equalKeysLeadBothWays() {
        Origins origins = lineage(true).up(Set.of(1));
        assertThat(origins.inputs().get("raw.csv")).isEqualTo(new Link(Certainty.DECLARED, List.of(0, 2), ""));
        assertThat(origins.inputs().get("fit.json").isWhole()).isTrue();
        assertThat(lineage(true).down("raw.csv", Set.of(1, 3)).rows()).containsExactly(0);
    }

    @Test
    void aDeclarationThatTheDataBeliesIsPointedOut() {
        assertThat(lineage(false).up(Set.of(1)).inputs().get("raw.csv").note())
                .isEqualTo("declared one to one, but 2 rows of raw.csv have Site=Oslo");
        assertThat(lineage(true).up(Set.of(2)).inputs().get("raw.csv"))
                .isEqualTo(Link.whole("no input row has the declared key place=All"));
    }

    @Test
    void aMissingKeyWasDroppedOrNeverThere() {
        assertThat(lineage(true).missing(RowSelector.parse("place=Rome")))
                .containsExactly(new Absence.Dropped(List.of(new InputRow("raw.csv", 3))));
        assertThat(lineage(true).missing(RowSelector.parse("place=Bern")))
                .containsExactly(new Absence.NotInInput("raw.csv", RowSelector.parse("Site=Bern")));
        assertThat(lineage(true).missing(RowSelector.parse("place=Oslo", "mean=9")))
                .singleElement()
                .isInstanceOf(Absence.OtherValue.class);
        assertThat(lineage(true).missing(RowSelector.parse("mean=9")))
                .singleElement()
                .isInstanceOf(Absence.Unknown.class);
    }
}
