package dev.weir.rows.blame;

import java.util.List;
import java.util.Optional;

/**
 * Every value that a cell has had. A new spelling of the same value is no change.
 *
 * @param values oldest first, and never none
 */
public record CellHistory<V>(String column, List<Value<V>> values) {
    /** A value from the version that gave it on. It has no text while the row or the column was gone. */
    public record Value<V>(V since, Optional<String> text) {}

    public CellHistory {
        values = List.copyOf(values);
    }

    public V firstMade() {
        return values.getFirst().since();
    }

    public V lastChanged() {
        return values.getLast().since();
    }
}
