package dev.weir.versioning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MomentTest {
    private static final ZoneId ZONE = ZoneId.of("+02:00");

    @ParameterizedTest
    @CsvSource({
        "2031-12-24,2031-12-24T21:59:59.999Z",
        "2031/12/24,2031-12-24T21:59:59.999Z",
        "2031-12-24 18:30,2031-12-24T16:30:00.999Z",
        "2031-12-24T18:30:05Z,2031-12-24T18:30:05.999Z",
        "2031-12-24T18:30:05.250-01:00,2031-12-24T19:30:05.250Z"
    })
    void aDateMeansItsLastMoment(String typed, Instant meant) {
        assertThat(Moment.parse(typed, ZONE)).isEqualTo(new Moment.AtTime(meant));
    }

    @ParameterizedTest
    @ValueSource(strings = {"03/04/2031", "24.12.2031", "2031-13-01"})
    void anAmbiguousOrImpossibleDateIsRefusedWithTheFormToUse(String typed) {
        assertThatThrownBy(() -> Moment.parse(typed, ZONE)).hasMessageContaining("write 2031-12-24");
    }

    @Test
    void aTagCannotBeMistakenForACommitOrADate() {
        assertThat(Moment.parse("12", ZONE)).isEqualTo(new Moment.AtCommit(12));
        assertThat(Moment.parse(Moment.requireTag("v1.2.3"), ZONE)).isEqualTo(new Moment.AtTag("v1.2.3"));
        for (String tag : List.of("12", "2031-12-24", "two words", "")) {
            assertThatThrownBy(() -> Moment.requireTag(tag)).hasMessageContaining("cannot be a tag");
        }
    }
}
