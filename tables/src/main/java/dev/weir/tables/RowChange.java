package dev.weir.tables;

import java.util.List;

/** What became of one row between two versions. */
public sealed interface RowChange {
    /** The row as the later version has it or, if it was removed, as the earlier one did. */
    Row row();

    /** The columns that both versions share hold the same values. */
    record Kept(int oldIndex, Row row) implements RowChange {}

    record Changed(Row old, Row row, List<CellChange> cells) implements RowChange {}

    record Added(Row row) implements RowChange {}

    record Removed(Row row) implements RowChange {}
}
