package dev.weir.decider.screening;

import org.jspecify.annotations.Nullable;

/**
 * One reason to hold an update. Where many cells of a column break a rule, one stands for them all.
 *
 * @param row the row's key in words, if the finding has a row
 * @param column the column, or the name of a scalar
 * @param message a sentence for the user that names the cause, and the row and column too
 */
public record Finding(
        Rule rule, @Nullable String row, @Nullable String column, String message) {
    /** The rule that was broken. */
    public enum Rule {
        /** Fewer than half of the rows are left. */
        ROWS_LOST,
        /** Rows newly disagree with the header on the number of fields. */
        FIELD_COUNT,
        /** A value has changed by a power of ten or in sign, as a wrong unit would change it. */
        SLIP,
        /** A value such as -999 appears where there was none. */
        MISSING_VALUE_CODE,
        /** A value lies far outside all that its column had. */
        OUTLIER,
        /** A value lies outside the range stated for it. */
        STATED_RANGE
    }
}
