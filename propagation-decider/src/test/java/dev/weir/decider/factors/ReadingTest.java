package dev.weir.decider.factors;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.tables.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReadingTest {
    @Test
    void findsAMetricByPointerOrAloneInItsFile() {
        assertThat(Reading.of("slope", Source.of("fit.json", "{\"fit\": {\"slope\": 1.5}}"), "/fit/slope"))
                .isEqualTo(new Reading.Value(1.5));
        assertThat(Reading.of("total", Source.of("total.txt", "   42\n"), "")).isEqualTo(new Reading.Value(42));
    }

    @Test
    void findsAMetricInATableByItsRowsFirstCellsAndItsColumn() {
        Source fits = Source.of("fits.csv", "site;year;m/s\nA;2015;1,5\nA;2016;2,5\nB;2015;3,5\n");

        assertThat(Reading.of("speed", fits, "/A/2016/m~1s")).isEqualTo(new Reading.Value(2.5));
        assertThat(Reading.of("speed", fits, "/B/m~1s")).isEqualTo(new Reading.Value(3.5));
        assertThat(Reading.of("slope", Source.of("fit.csv", "slope,offset\n1.5,2\n"), "/slope"))
                .isEqualTo(new Reading.Value(1.5));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "/A/value   | has no column value; it has [site, year, v]",
                "/C/v       | has no row that starts with C",
                "/v         | more than one row. Give the row's first cells before the column, as in /A/v.",
                "/A/v       | as in /A/2015/v.",
                "/B/v       | is not a number: fits.csv has \"NA\" under v on line 4",
                "/B/1/2/3/v | has no row",
                "v          | must start with a slash"
            })
    void saysWhyATableGivesNoNumber(String pointer, String cause) {
        Source fits = Source.of("fits.csv", "site,year,v\nA,2015,1\nA,2016,2\nB,2015,NA\n");

        assertThat(Reading.of("speed", fits, pointer))
                .isInstanceOfSatisfying(
                        Reading.Missing.class,
                        missing -> assertThat(missing.message()).contains("speed", "fits.csv", cause));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{\"other\": 1}       | /slope",
                "{\"slope\": \"1.5\"} | /slope",
                "{\"slope\": NaN}     | /slope",
                "{\"slope\":          | /slope",
                "{\"slope\": 1}       | ''",
                "nan                  | ''"
            })
    void namesTheMetricAndTheFileWhenThereIsNoNumber(String content, String pointer) {
        assertThat(Reading.of("gradient", Source.of("fit.json", content), pointer))
                .isInstanceOfSatisfying(
                        Reading.Missing.class,
                        missing -> assertThat(missing.message()).contains("gradient", "fit.json"));
    }
}
