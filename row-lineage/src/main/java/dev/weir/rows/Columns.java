package dev.weir.rows;

import dev.weir.tables.Table;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Finds columns by the names that users type. */
public final class Columns {
    private Columns() {}

    /**
     * The place of a column. Case matters only where it tells two columns apart.
     *
     * @throws LineageException if there is no such column
     */
    public static int place(Table table, String name) {
        return find(table, name)
                .orElseThrow(() -> new LineageException(table.source().name() + " has no column " + name
                        + (table.columns().isEmpty()
                                ? "; it is empty"
                                : "; its columns are " + String.join(", ", table.columns()))));
    }

    private static OptionalInt find(Table table, String name) {
        List<String> columns = table.columns();
        if (columns.contains(name)) {
            return OptionalInt.of(columns.indexOf(name));
        }
        int[] recased = IntStream.range(0, columns.size())
                .filter(i -> columns.get(i).equalsIgnoreCase(name))
                .toArray();
        return recased.length == 1 ? OptionalInt.of(recased[0]) : OptionalInt.empty();
    }
}
