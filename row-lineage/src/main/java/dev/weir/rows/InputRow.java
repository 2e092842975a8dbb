package dev.weir.rows;

import dev.weir.tables.Row;
import java.util.Comparator;

/**
 * A row of one of a step's inputs.
 *
 * @param row its {@linkplain Row#index index}, from 0
 */
public record InputRow(String input, int row) implements Comparable<InputRow> {
    private static final Comparator<InputRow> ORDER =
            Comparator.comparing(InputRow::input).thenComparingInt(InputRow::row);

    @Override
    public int compareTo(InputRow other) {
        return ORDER.compare(this, other);
    }

    /** As in {@code sales.csv#3}, which counts from 1. */
    public String label() {
        return input + "#" + (row + 1);
    }
}
