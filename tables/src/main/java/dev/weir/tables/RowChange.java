package dev.weir.tables;

import java.util.List;
import java.util.Optional;

/** What became of one row between two versions. */
public sealed interface RowChange {
    /** The row as the later version has it or, if it was removed, as the earlier one did. */
    Row row();

    /** The columns that both versions share hold the same values. */
    record Kept(int oldIndex, Row row) implements RowChange {}

    /** The cells are in the order of the later version's columns. */
    record Changed(Row old, Row row, List<CellChange> cells) implements RowChange {
        /** The change in a column of the later version, if it has one. */
        public Optional<CellChange> cell(int column) {
            int low = 0;
            int high = cells.size();
            while (low < high) {
                int middle = (low + high) >>> 1;
                if (cells.get(middle).index() < column) {
                    low = middle + 1;
                } else {
                    high = middle;
                }
            }
            return low < cells.size() && cells.get(low).index() == column
                    ? Optional.of(cells.get(low))
                    : Optional.empty();
        }
    }

    record Added(Row row) implements RowChange {}

    record Removed(Row row) implements RowChange {}
}
