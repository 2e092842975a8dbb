package dev.weir.decider.factors;

import dev.weir.decider.deferral.Change;
import dev.weir.decider.deferral.Move;
import dev.weir.tables.CellChange;
import dev.weir.tables.Comparison;
import dev.weir.tables.Difference;
import dev.weir.tables.Row;
import dev.weir.tables.RowChange;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Measures the change between two versions of a table in one pass over their rows. */
final class TableChange {
    private final Comparison comparison;
    private final String file;
    private final List<ColumnChange> columns = new ArrayList<>();
    private final NewRows newRows;
    private @Nullable String firstTextEdit;

    private TableChange(Comparison comparison) {
        this.comparison = comparison;
        this.newRows = new NewRows(comparison);
        this.file = comparison.after().source().name();
    }

    static Change of(Comparison comparison) {
        TableChange change = new TableChange(comparison);
        Difference difference = comparison.walk(change::see);
        return change.obstacle(difference)
                .<Change>map(Change.Uncaptured::new)
                .orElseGet(() -> change.moves(difference));
    }

    private void see(RowChange change) {
        Row row = change.row();
        if (change instanceof RowChange.Kept kept) {
            seeOld(kept.oldIndex(), row, row);
        } else if (change instanceof RowChange.Changed changed) {
            seeOld(changed.old().index(), changed.old(), row);
            for (CellChange cell : changed.cells()) {
                // Numbers that differ only beyond a double's digits are serial numbers, and so are text.
                if (firstTextEdit == null && (!cell.isNumeric() || cell.oldNumber() == cell.newNumber())) {
                    firstTextEdit = cell.column() + " of " + file + " changed from \"" + cell.oldText() + "\" to \""
                            + cell.newText() + "\" at " + comparison.label(change);
                }
            }
        } else if (change instanceof RowChange.Added) {
            newRows.newRow(row);
            for (int column = 0; column < row.width(); column++) {
                column(column).newCell(row.index(), row.number(column));
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // It only saves parsing an unchanged cell twice.
    private void seeOld(int oldIndex, Row old, Row row) {
        newRows.oldRow(row);
        for (int column = 0; column < row.width(); column++) {
            double value = row.number(column);
            column(column).oldCell(oldIndex, old == row ? value : old.number(column), row.index(), value);
        }
    }

    private ColumnChange column(int index) {
        while (columns.size() <= index) {
            columns.add(new ColumnChange());
        }
        return columns.get(index);
    }

    private Optional<String> obstacle(Difference difference) {
        if (!difference.addedColumns().isEmpty() || !difference.removedColumns().isEmpty()) {
            return Optional.of("the columns of " + file + " changed");
        }
        if (difference.removedRows() > 0) {
            return Optional.of(
                    file + " lost " + difference.removedRows() + (difference.removedRows() == 1 ? " row" : " rows"));
        }
        if (difference.reordered()) {
            return Optional.of("the rows of " + file + " were reordered");
        }
        // The steps read the raw bytes, and may well stumble over what a table reader forgives.
        if (!difference.layout().isEmpty()) {
            return Optional.of(difference.layout().iterator().next().description() + " changed in " + file);
        }
        if (Double.isInfinite(newRows.novelty())) {
            return Optional.of("a new row of " + file + " is unlike any of its neighbours");
        }
        return Optional.ofNullable(firstTextEdit);
    }

    private Change moves(Difference difference) {
        Map<String, Move> moves = new HashMap<>();
        for (int index = 0; index < columns.size(); index++) {
            String name = comparison.after().columnName(index);
            if (!difference.key().contains(name) || difference.key().size() == columns.size()) {
                columns.get(index).move().ifPresent(move -> moves.put(FactorName.of(file, name), move));
            }
        }
        if (difference.addedRows() > 0) {
            moves.put(FactorName.ofNewRows(file), new Move.Rows(difference.addedRows(), newRows.novelty()));
        }
        return new Change.Captured(moves);
    }
}
