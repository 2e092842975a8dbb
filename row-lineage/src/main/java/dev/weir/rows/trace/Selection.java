package dev.weir.rows.trace;

import java.util.List;
import java.util.stream.Stream;

/**
 * Rows of one version.
 *
 * @param rows indexes in order
 * @param whole whether any other row may be involved too
 */
public record Selection<V>(V version, List<Integer> rows, boolean whole) {
    public Selection {
        rows = rows.stream().sorted().distinct().toList();
    }

    boolean isEmpty() {
        return rows.isEmpty() && !whole;
    }

    Selection<V> with(Selection<V> other) {
        return new Selection<>(
                version, Stream.concat(rows.stream(), other.rows.stream()).toList(), whole || other.whole);
    }
}
