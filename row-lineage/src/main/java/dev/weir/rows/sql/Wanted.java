package dev.weir.rows.sql;

import dev.weir.rows.Cells;
import dev.weir.rows.RowSelector;
import java.util.Collection;

/**
 * A value that a missing row should have.
 *
 * @param column its place in the query at hand
 * @param asked the condition as the user put it
 */
record Wanted(int column, RowSelector.Condition asked) {
    Wanted at(int other) {
        return new Wanted(other, asked);
    }

    /** An SQL condition that agrees with {@link RowSelector} on the text that the expression would be written as. */
    String test(String expression) {
        String text = "trim(coalesce(" + Sql.text(expression) + ", ''))";
        String equal = text + " = " + Sql.literal(asked.value());
        if (!Cells.isNumber(asked.value())) {
            return equal;
        }
        // Whole numbers are compared as text, since a double would take one long serial number for another.
        return equal + " OR " + text + " = " + Sql.literal(Cells.value(asked.value()))
                + " OR (regexp_full_match(" + text + ", '-?(0|[1-9][0-9]*)[.e][-+e0-9]+') AND TRY_CAST(" + text
                + " AS DOUBLE) = CAST(" + Sql.literal(asked.value()) + " AS DOUBLE))";
    }

    static String words(Collection<Wanted> wanted) {
        return new RowSelector(wanted.stream().map(Wanted::asked).toList()).toString();
    }
}
