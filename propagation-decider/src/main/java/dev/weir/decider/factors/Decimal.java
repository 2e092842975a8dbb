package dev.weir.decider.factors;

import java.math.BigDecimal;

/** Reads a lone number. {@code Double.parseDouble} would also take "10d" and "5f", which in a parameter are text. */
final class Decimal {
    private Decimal() {}

    /** NaN unless the text is a finite decimal number. */
    static double parse(String text) {
        try {
            double value = new BigDecimal(text).doubleValue();
            return Double.isFinite(value) ? value : Double.NaN;
        } catch (NumberFormatException _) {
            return Double.NaN;
        }
    }
}
