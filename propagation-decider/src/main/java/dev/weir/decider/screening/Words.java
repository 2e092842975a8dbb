package dev.weir.decider.screening;

import java.math.BigDecimal;

/** Numbers as a message shows them. */
final class Words {
    private Words() {}

    static String number(double value) {
        if (!Double.isFinite(value)) {
            return Double.toString(value);
        }
        BigDecimal decimal = BigDecimal.valueOf(value).stripTrailingZeros();
        return Math.abs(decimal.scale()) > 9 ? Double.toString(value) : decimal.toPlainString();
    }

    static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
