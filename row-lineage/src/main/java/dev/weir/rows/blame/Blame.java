package dev.weir.rows.blame;

import dev.weir.rows.Excerpt;
import dev.weir.rows.LineageException;
import dev.weir.rows.RowSelector;
import dev.weir.tables.Row;
import dev.weir.tables.Source;
import dev.weir.tables.Table;
import dev.weir.tables.UnreadableException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * The history of the cells of a table's last version.
 *
 * @param <V> whatever the caller names a version by
 * @param skipped the earlier versions that could not be read or matched; their changes count as the next version's
 */
public record Blame<V>(List<RowHistory<V>> rows, List<Skipped<V>> skipped) {
    public record Skipped<V>(V version, String reason) {}

    public Blame {
        rows = List.copyOf(rows);
        skipped = List.copyOf(skipped);
    }

    /**
     * Follows rows back through the versions.
     *
     * @param versions oldest first
     * @param key the columns that identify a row, or none to guess them
     * @param row picks one row of the last version, unless it is {@link RowSelector#ALL}
     * @param columns none for all
     * @throws LineageException if a column is unknown, or the selector matches no row or several
     */
    public static <V> Blame<V> of(
            List<V> versions, Function<V, Source> files, List<String> key, RowSelector row, List<String> columns) {
        return ofRows(
                versions,
                files,
                key,
                table -> row.conditions().isEmpty() ? row.find(table) : List.of(row.one(table)),
                columns);
    }

    /** The same for the row of the last version that has an {@linkplain Row#index index}. */
    public static <V> Blame<V> of(
            List<V> versions, Function<V, Source> files, List<String> key, int row, List<String> columns) {
        return ofRows(versions, files, key, table -> Excerpt.of(table, List.of(row)), columns);
    }

    private static <V> Blame<V> ofRows(
            List<V> versions,
            Function<V, Source> files,
            List<String> key,
            Function<Table, List<Row>> rows,
            List<String> columns) {
        if (versions.isEmpty()) {
            throw new IllegalArgumentException("blame needs a version");
        }
        V last = versions.getLast();
        Table table = Table.of(files.apply(last));
        Rewind<V> rewind = new Rewind<>(last, table, key, rows.apply(table), columns);
        List<Skipped<V>> skipped = new ArrayList<>();
        for (int i = versions.size() - 2; i >= 0; i--) {
            V version = versions.get(i);
            try {
                rewind.back(version, files.apply(version));
            } catch (UnreadableException e) {
                skipped.add(0, new Skipped<>(version, String.valueOf(e.getMessage())));
            }
        }
        return new Blame<>(rewind.histories(), skipped);
    }
}
