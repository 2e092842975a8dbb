package dev.weir.rows.blame;

import java.util.List;

/**
 * The history of some cells of a row.
 *
 * @param row its index in the last version
 * @param label its key, as in "Year=2023", or "row 12" where there is none
 */
public record RowHistory<V>(int row, String label, List<CellHistory<V>> cells) {
    public RowHistory {
        cells = List.copyOf(cells);
    }
}
