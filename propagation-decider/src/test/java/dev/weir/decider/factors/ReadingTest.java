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
