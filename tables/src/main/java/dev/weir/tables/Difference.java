package dev.weir.tables;

import java.util.List;
import java.util.Set;

/**
 * The sum of what differs between two versions of a table.
 *
 * @param key the columns by which rows were matched; none if they were matched by position
 * @param reordered whether the rows that both versions have come in another order
 */
public record Difference(
        List<String> key,
        List<String> addedColumns,
        List<String> removedColumns,
        int addedRows,
        int removedRows,
        int changedRows,
        long changedCells,
        boolean reordered,
        Set<Layout> layout) {

    /** True only if the two versions are the same bytes. */
    public boolean isEmpty() {
        return addedColumns.isEmpty()
                && removedColumns.isEmpty()
                && addedRows + removedRows + changedRows == 0
                && !reordered
                && layout.isEmpty();
    }
}
