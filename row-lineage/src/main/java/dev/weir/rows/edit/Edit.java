package dev.weir.rows.edit;

import dev.weir.rows.Columns;
import dev.weir.rows.LineageException;
import dev.weir.rows.RowSelector;
import dev.weir.tables.Rewrite;
import dev.weir.tables.Source;
import dev.weir.tables.Table;
import java.util.List;
import java.util.function.IntPredicate;

/** A change to a table that leaves every other byte of its file as it was. */
public sealed interface Edit {
    /**
     * The file's content after the change.
     *
     * @throws LineageException if a column is unknown or a selector matches no row
     */
    byte[] apply(Source file);

    /** Sets a cell of the one row that the selector matches. */
    record SetCell(RowSelector row, String column, String value) implements Edit {
        @Override
        public byte[] apply(Source file) {
            Table table = Table.of(file);
            int place = Columns.place(table, column);
            return Rewrite.cell(table, row.one(table), place, value);
        }
    }

    /** Leaves out every row that one of the selectors matches. */
    record LeaveOut(List<RowSelector> rows) implements Edit {
        public LeaveOut {
            rows = List.copyOf(rows);
        }

        @Override
        public byte[] apply(Source file) {
            Table table = Table.of(file);
            return Rewrite.rows(table, matching(table, rows).negate());
        }
    }

    /** Keeps only the rows that one of the selectors matches. */
    record KeepOnly(List<RowSelector> rows) implements Edit {
        public KeepOnly {
            rows = List.copyOf(rows);
        }

        @Override
        public byte[] apply(Source file) {
            Table table = Table.of(file);
            return Rewrite.rows(table, matching(table, rows));
        }
    }

    private static IntPredicate matching(Table table, List<RowSelector> selectors) {
        return RowSelector.indexes(table, selectors)::get;
    }
}
