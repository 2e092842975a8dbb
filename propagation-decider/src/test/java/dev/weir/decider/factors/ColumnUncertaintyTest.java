package dev.weir.decider.factors;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.decider.deferral.StatedUncertainty;
import dev.weir.decider.screening.Uncertainty;
import dev.weir.tables.Source;
import org.junit.jupiter.api.Test;

class ColumnUncertaintyTest {
    private static final Source TABLE = Source.of("t.csv", "id,v,u\n1,10,1\n2,20,7\n3,NA,50\n4,40,-0.99\n");

    @Test
    void isTheRootMeanSquareOverTheNumbersWhoseUncertaintyIsKnown() {
        assertThat(ColumnUncertainty.of(TABLE, "v", new Uncertainty.InColumn("u")))
                .contains(new StatedUncertainty(5, 3));
    }

    @Test
    void isAbsentUnlessPositive() {
        assertThat(ColumnUncertainty.of(TABLE, "v", new Uncertainty.Constant(2)))
                .contains(new StatedUncertainty(2, 3));
        assertThat(ColumnUncertainty.of(TABLE, "v", new Uncertainty.Constant(0)))
                .isEmpty();
        assertThat(ColumnUncertainty.of(TABLE, "v", new Uncertainty.Unstated())).isEmpty();
    }
}
