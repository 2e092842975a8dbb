package dev.weir.decider.screening;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** A ratio of plus or minus a power of ten, other than 1: the mark of a wrong unit, decimal point or sign. */
record Slip(int decades, boolean flipsSign) {
    private static final double TOLERANCE_IN_DECADES = 0.02;

    /** The slip that would turn one value into about the other, if there is one. */
    static @Nullable Slip between(double from, double to) {
        double ratio = to / from;
        // Nearly every revision stops here, without the cost of a logarithm.
        if ((ratio > 0.2 && ratio < 5) || ratio == 0 || !Double.isFinite(ratio)) {
            return null;
        }
        double decades = Math.log10(Math.abs(ratio));
        return Math.abs(decades - Math.rint(decades)) <= TOLERANCE_IN_DECADES
                ? new Slip((int) Math.rint(decades), ratio < 0)
                : null;
    }

    /** Whether the digits came through unchanged, and are too many or moved too far for that to be chance. */
    boolean keepsDigits(double from, double to) {
        double expected = Math.abs(from) * Math.pow(10, decades);
        boolean exact = Math.abs(Math.abs(to) / expected - 1) < 1e-9;
        return exact
                && (Math.abs(decades) > 1
                        || BigDecimal.valueOf(from).stripTrailingZeros().precision() > 1);
    }

    /** Words that fit "... is about ... its old value". */
    String inWords() {
        if (decades == 0) {
            return "the negative of";
        }
        String power = Words.number(Math.pow(10, Math.abs(decades)));
        return (flipsSign ? "-" : "") + (decades > 0 ? power + " times" : "1/" + power + " of");
    }

    String question() {
        return decades == 0 ? "Is the sign wrong?" : "Is the unit or the decimal point wrong?";
    }
}
