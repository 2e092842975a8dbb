package dev.weir.decider.deferral;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ToleranceTest {
    @Test
    void isReadInThreeUnits() {
        assertThat(Tolerance.parse("slope", "5e-3")).isEqualTo(Tolerance.absolute(0.005));
        assertThat(Tolerance.parse("slope", "1 %")).isEqualTo(new Tolerance(1, Tolerance.Unit.PERCENT));
        assertThat(Tolerance.parse("slope", "0.5u")).isEqualTo(new Tolerance(0.5, Tolerance.Unit.U));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-1%", "u", "NaN", "Infinity", "tight", "1d", ""})
    void isRefusedUnlessAPositiveNumber(String text) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Tolerance.parse("slope", text))
                .withMessageContainingAll("slope", '"' + text + '"');
    }
}
