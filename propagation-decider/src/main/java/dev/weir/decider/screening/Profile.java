package dev.weir.decider.screening;

import dev.weir.tables.Row;
import dev.weir.tables.Table;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What is normal for a table, from one pass over its accepted version. */
final class Profile {
    private final Map<String, ColumnProfile> columns = new HashMap<>();
    private final FieldCounts fieldCounts;

    Profile(Table table, int rows) {
        List<String> names = table.columns();
        ColumnProfile[] profiles =
                Stream.generate(ColumnProfile::new).limit(names.size()).toArray(ColumnProfile[]::new);
        this.fieldCounts = new FieldCounts(table.headerWidth());
        table.forEach(row -> {
            fieldCounts.add(row);
            if (!Totals.isTotal(row, rows)) {
                add(row, profiles);
            }
        });
        for (int i = 0; i < profiles.length; i++) {
            columns.put(names.get(i), profiles[i]);
        }
    }

    /** A column that the accepted version lacks has an empty profile. */
    ColumnProfile column(String name) {
        return columns.getOrDefault(name, new ColumnProfile());
    }

    FieldCounts fieldCounts() {
        return fieldCounts;
    }

    private static void add(Row row, ColumnProfile[] profiles) {
        for (int i = 0; i < profiles.length; i++) {
            double value = row.number(i);
            if (!Double.isNaN(value)) {
                profiles[i].addNumber(value);
            } else if (!row.isMissing(i)) {
                profiles[i].addWord();
            }
        }
    }
}
