package dev.weir.rows;

import dev.weir.tables.Row;
import dev.weir.tables.Rows;
import dev.weir.tables.Table;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads the rows that an answer names by index. */
public final class Excerpt {
    private Excerpt() {}

    /**
     * The rows in the order of the file, which is read no further than the last of them.
     *
     * @throws LineageException if the table has no such row
     */
    public static List<Row> of(Table table, Collection<Integer> indexes) {
        Set<Integer> wanted = new HashSet<>(indexes);
        List<Row> found = new ArrayList<>();
        try (Rows rows = table.rows()) {
            while (!wanted.isEmpty() && rows.hasNext()) {
                Row row = rows.next();
                if (wanted.remove(row.index())) {
                    found.add(row);
                }
            }
        }
        if (!wanted.isEmpty()) {
            throw new LineageException(table.source().name() + " has no row " + (Collections.min(wanted) + 1));
        }
        return Collections.unmodifiableList(found);
    }
}
