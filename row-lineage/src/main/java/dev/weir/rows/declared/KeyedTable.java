package dev.weir.rows.declared;

import dev.weir.rows.Cells;
import dev.weir.rows.Columns;
import dev.weir.rows.Excerpt;
import dev.weir.rows.RowSelector;
import dev.weir.tables.Row;
import dev.weir.tables.Source;
import dev.weir.tables.Table;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A table with the places of its key columns. */
final class KeyedTable {
    private final Table table;
    private final List<Integer> places;

    KeyedTable(Source file, List<String> key) {
        Table read = Table.of(file);
        this.table = read;
        this.places = key.stream().map(column -> Columns.place(read, column)).toList();
    }

    Table table() {
        return table;
    }

    /** The place in the key of a column that the table has, or -1. */
    int partOfKey(String column) {
        return places.indexOf(Columns.place(table, column));
    }

    Set<List<String>> keysOf(Set<Integer> rows) {
        return Excerpt.of(table, rows).stream().map(this::key).collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** For each of the keys that occurs, its rows. */
    Map<List<String>, List<Integer>> rowsWith(Set<List<String>> keys) {
        Map<List<String>, List<Integer>> found = new LinkedHashMap<>();
        table.forEach(row -> {
            List<String> key = key(row);
            if (keys.contains(key)) {
                found.computeIfAbsent(key, _ -> new ArrayList<>()).add(row.index());
            }
        });
        return found;
    }

    RowSelector selector(List<String> key) {
        return new RowSelector(IntStream.range(0, key.size())
                .mapToObj(i -> new RowSelector.Condition(table.columnName(places.get(i)), key.get(i)))
                .toList());
    }

    private List<String> key(Row row) {
        return places.stream().map(place -> Cells.value(row, place)).toList();
    }
}
