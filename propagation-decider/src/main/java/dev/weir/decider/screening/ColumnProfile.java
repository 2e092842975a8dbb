package dev.weir.decider.screening;

import java.util.Arrays;

/** What one column of the accepted version holds. Codes for a missing value are kept out of its range. */
final class ColumnProfile {
    /** In ascending order. 99 and 999 are left out, as too likely to be real. */
    private static final double[] CODES = {
        -999999, -99999, -9999.99, -9999.9, -9999, -999.99, -999.9, -999, -99.99, -99.9, -99, 9999, 99999, 999999
    };

    private final boolean[] codesInUse = new boolean[CODES.length];
    private double low = Double.POSITIVE_INFINITY;
    private double high = Double.NEGATIVE_INFINITY;
    private double finest = Double.POSITIVE_INFINITY;
    private double last = Double.NaN;
    private boolean rises;
    private boolean falls;
    private long numbers;
    private long words;

    static boolean isCode(double value) {
        return code(value) >= 0;
    }

    void addNumber(double value) {
        numbers++;
        int code = code(value);
        if (code >= 0) {
            codesInUse[code] = true;
            return;
        }
        low = Math.min(low, value);
        high = Math.max(high, value);
        finest = value == 0 ? finest : Math.min(finest, Math.abs(value));
        rises |= value > last;
        falls |= value < last;
        last = value;
    }

    void addWord() {
        words++;
    }

    /** Whether it is numeric and not constant. Otherwise it gives no scale to judge a value by. */
    boolean hasSpread() {
        return numbers > words && high > low;
    }

    Range range() {
        return new Range(low, high);
    }

    /** The smallest magnitude other than 0. */
    double finest() {
        return finest;
    }

    boolean isSorted() {
        return rises != falls;
    }

    boolean usesCode(double value) {
        int code = code(value);
        return code >= 0 && codesInUse[code];
    }

    private static int code(double value) {
        return value > -99 && value < 9999 ? -1 : Arrays.binarySearch(CODES, value);
    }
}
