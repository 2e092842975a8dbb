package dev.weir.rows.sql;

import dev.weir.rows.Cells;
import dev.weir.tables.Row;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Whether a replayed row is a stored one. The rewritten query may add doubles in another order, so where nothing is
 * equal, those may differ in their last digits.
 *
 * @param rounded for each column, whether it is floating-point
 */
record Likeness(List<Boolean> rounded) {
    private static final double TOLERANCE = 1e-9;

    List<String> cells(Row row) {
        return IntStream.range(0, rounded.size()).mapToObj(row::text).toList();
    }

    /** The cells that must be equal. */
    List<String> key(List<String> cells) {
        return IntStream.range(0, rounded.size())
                .filter(i -> !rounded.get(i))
                .mapToObj(cells::get)
                .toList();
    }

    /** Of two rows with one key. */
    boolean isNear(List<String> one, List<String> other) {
        return IntStream.range(0, rounded.size()).allMatch(i -> isNear(one.get(i), other.get(i)));
    }

    private static boolean isNear(String one, String other) {
        if (one.equals(other) || !Cells.isNumber(one) || !Cells.isNumber(other)) {
            return one.equals(other);
        }
        double first = Double.parseDouble(one);
        return Math.abs(first - Double.parseDouble(other)) <= TOLERANCE * Math.abs(first);
    }
}
