package dev.weir.rows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.tables.Source;
import dev.weir.tables.Table;
import org.junit.jupiter.api.Test;

class RowSelectorTest {
    private static final Table READINGS = Table.of(Source.of("readings.csv", """
            site,Year,id,note
            Oslo,2023,007,a=b
            Oslo,2024.0,7,
            Lima,2023,12345678901234567891,x
            """));

    @Test
    void severalConditionsMustAllHold() {
        assertThat(RowSelector.parse("site=Lima", "year=2023").one(READINGS).index())
                .isEqualTo(2);
    }

    @Test
    void numbersMatchByValueAndCodesByText() {
        assertThat(RowSelector.parse("Year=2024").one(READINGS).index()).isEqualTo(1);
        assertThat(RowSelector.parse("id=7").one(READINGS).index()).isEqualTo(1);
        assertThat(RowSelector.parse("id=007").one(READINGS).index()).isZero();
        assertThat(RowSelector.parse("id=12345678901234567890").find(READINGS)).isEmpty();
    }

    @Test
    void aValueMayBeEmptyOrHoldAnEqualsSign() {
        assertThat(RowSelector.parse("note=").one(READINGS).index()).isEqualTo(1);
        assertThat(RowSelector.parse("note=a=b").one(READINGS).index()).isZero();
    }

    @Test
    void eachFaultIsNamed() {
        assertThatThrownBy(() -> RowSelector.parse("Oslo"))
                .hasMessage("'Oslo' does not pick a row; write COLUMN=VALUE");
        assertThatThrownBy(() -> RowSelector.parse("city=Oslo").one(READINGS))
                .hasMessage("readings.csv has no column city; its columns are site, Year, id, note");
        assertThatThrownBy(() -> RowSelector.parse("site=Rome").one(READINGS))
                .hasMessage("no row of readings.csv has site=Rome");
        assertThatThrownBy(() -> RowSelector.parse("site=Oslo").one(READINGS))
                .hasMessage("2 rows of readings.csv have site=Oslo (lines 2, 3); add another COLUMN=VALUE to pick one");
    }
}
