package dev.weir.rows.blame;

import dev.weir.rows.Cells;
import dev.weir.rows.Columns;
import dev.weir.tables.Comparison;
import dev.weir.tables.Row;
import dev.weir.tables.RowChange;
import dev.weir.tables.Rows;
import dev.weir.tables.Source;
import dev.weir.tables.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Walks from a table's last version to its first, holding only the rows that were asked about. */
final class Rewind<V> {
    private record Followed<V>(int row, String label, List<CellTrail<V>> cells) {}

    private final List<String> key;
    private final List<String> ownKey;
    private final List<String> columns;
    private final List<Followed<V>> followed = new ArrayList<>();

    /** Rows that the current version lacks but an older one may have, by key columns and then by their values. */
    private final Map<List<String>, Map<List<String>, Followed<V>>> absent = new LinkedHashMap<>();

    private Map<Integer, Followed<V>> present = new HashMap<>();
    private Table current;

    Rewind(V version, Table last, List<String> key, List<Row> rows, List<String> columns) {
        this.current = last;
        this.key = named(last, key);
        this.columns = columns.isEmpty() ? last.columns() : named(last, columns);

        Comparison itself = Comparison.of(last, last, this.key);
        this.ownKey = itself.key();
        for (Row row : rows) {
            List<CellTrail<V>> cells =
                    this.columns.stream().map(_ -> new CellTrail<V>()).toList();
            Followed<V> one = new Followed<>(row.index(), itself.label(new RowChange.Added(row)), cells);
            followed.add(one);
            present.put(row.index(), one);
        }
        int[] places = places(last);
        for (int i = 0; i < rows.size(); i++) {
            see(version, followed.get(i), rows.get(i), places);
        }
    }

    /** Steps to the next older version. If that cannot be read, nothing has changed. */
    void back(V version, Source file) {
        Table older = Table.succeeding(current, file);
        int[] places = places(older);
        // A version without rows is passed over, so that the ones on either side are matched with each other.
        if (isEmpty(older)) {
            followed.forEach(row -> row.cells().forEach(cell -> cell.seeAbsent(version)));
            return;
        }
        Comparison comparison = compare(older);
        Map<Integer, Followed<V>> found = new HashMap<>();
        Map<List<String>, Followed<V>> gone = new HashMap<>();
        comparison.walk(change -> {
            if (change instanceof RowChange.Removed) {
                Followed<V> row = present.get(change.row().index());
                if (row != null && !comparison.key().isEmpty()) {
                    gone.put(values(current, change.row(), comparison.key()), row);
                }
                return;
            }
            Followed<V> row = continued(change, older);
            if (row != null) {
                found.put(change.row().index(), row);
                see(version, row, change.row(), places);
            }
        });
        if (!gone.isEmpty()) {
            absent.computeIfAbsent(comparison.key(), _ -> new HashMap<>()).putAll(gone);
        }
        Set<Integer> seen = found.values().stream().map(Followed::row).collect(Collectors.toSet());
        followed.stream()
                .filter(row -> !seen.contains(row.row()))
                .forEach(row -> row.cells().forEach(cell -> cell.seeAbsent(version)));
        present = found;
        current = older;
    }

    /** A repeated row in one old version must not stretch the key over the very cells that changed, so that one is refused. */
    private Comparison compare(Table older) {
        Comparison inferred = Comparison.of(current, older, key);
        boolean stretched = inferred.key().size() > ownKey.size()
                ? inferred.key().containsAll(ownKey)
                : inferred.key().isEmpty();
        return stretched
                        && !ownKey.isEmpty()
                        && older.columns().containsAll(ownKey)
                        && current.columns().containsAll(ownKey)
                ? Comparison.of(current, older, ownKey)
                : inferred;
    }

    List<RowHistory<V>> histories() {
        return followed.stream()
                .map(row -> new RowHistory<>(
                        row.row(),
                        row.label(),
                        IntStream.range(0, columns.size())
                                .mapToObj(i -> row.cells().get(i).history(columns.get(i)))
                                .toList()))
                .toList();
    }

    private @Nullable Followed<V> continued(RowChange change, Table older) {
        if (change instanceof RowChange.Kept kept) {
            return present.get(kept.oldIndex());
        }
        if (change instanceof RowChange.Changed changed) {
            return present.get(changed.old().index());
        }
        for (Map.Entry<List<String>, Map<List<String>, Followed<V>>> byKey : absent.entrySet()) {
            if (older.columns().containsAll(byKey.getKey())) {
                Followed<V> row = byKey.getValue().remove(values(older, change.row(), byKey.getKey()));
                if (row != null) {
                    return row;
                }
            }
        }
        return null;
    }

    private static <V> void see(V version, Followed<V> followed, Row row, int[] places) {
        for (int i = 0; i < places.length; i++) {
            if (places[i] < 0) {
                followed.cells().get(i).seeAbsent(version);
            } else {
                followed.cells().get(i).see(version, row, places[i]);
            }
        }
    }

    private int[] places(Table table) {
        Map<String, Integer> places = new HashMap<>();
        table.columns().forEach(column -> places.put(column, places.size()));
        return columns.stream()
                .mapToInt(column -> places.getOrDefault(column, -1))
                .toArray();
    }

    private static boolean isEmpty(Table table) {
        try (Rows rows = table.rows()) {
            return !rows.hasNext();
        }
    }

    private static List<String> values(Table table, Row row, List<String> key) {
        return key.stream()
                .map(column -> Cells.value(row, table.columns().indexOf(column)))
                .toList();
    }

    private static List<String> named(Table table, List<String> typed) {
        return typed.stream()
                .map(name -> table.columnName(Columns.place(table, name)))
                .toList();
    }
}
