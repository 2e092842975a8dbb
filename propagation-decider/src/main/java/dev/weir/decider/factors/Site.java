package dev.weir.decider.factors;

import dev.weir.tables.Format;
import dev.weir.tables.Table;
import java.util.Comparator;

/**
 * Where in a file a factor lives.
 *
 * @param within a column's name or a JSON pointer
 */
record Site(Input file, String within) {
    /** Reads a {@link FactorName} against the files, since a colon may occur in the name of either. */
    static Site of(Inputs inputs, String factor) {
        Input file = inputs.files().values().stream()
                .filter(input -> factor.startsWith(FactorName.of(input.name(), "")))
                .max(Comparator.comparingInt(input -> input.name().length()))
                .orElseThrow(() -> new IllegalArgumentException(
                        "The factor " + factor + " is neither a parameter nor in an input of these steps"));
        return new Site(file, factor.substring(FactorName.of(file.name(), "").length()));
    }

    static int columnIndex(Table table, String column) {
        int index = table.columns().indexOf(column);
        if (index < 0) {
            throw new IllegalArgumentException(
                    table.source().name() + " has no column " + column + "; it has " + table.columns());
        }
        return index;
    }

    boolean isColumn() {
        return Format.isTable(file.name());
    }
}
