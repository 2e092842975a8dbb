package dev.weir.decider.screening;

import dev.weir.tables.Row;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The row of totals that a spreadsheet ends in. It is far larger than the values above it, so it would be held as an
 * outlier when it comes, and once accepted would widen each column's range enough to hide a slip.
 */
final class Totals {
    private static final Pattern LABEL =
            Pattern.compile("((grand )?totals?|sum|summe|gesamt|totaal|totale|somme):?", Pattern.CASE_INSENSITIVE);
    private static final int LABEL_COLUMNS = 3;

    private Totals() {}

    /** Whether a row, in a table of this many, is the last one and is labelled as a total. */
    static boolean isTotal(Row row, int rows) {
        return row.index() == rows - 1
                && IntStream.range(0, LABEL_COLUMNS)
                        .mapToObj(row::text)
                        .filter(text -> !text.isEmpty())
                        .limit(1)
                        .anyMatch(text -> LABEL.matcher(text).matches());
    }
}
