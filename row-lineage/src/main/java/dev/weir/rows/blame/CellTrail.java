package dev.weir.rows.blame;

import dev.weir.rows.Cells;
import dev.weir.tables.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gathers one cell's values from the last version backwards. */
final class CellTrail<V> {
    private final List<CellHistory.Value<V>> newestFirst = new ArrayList<>(1);
    private @Nullable String value;

    /** The cell as the next older version has it. */
    void see(V version, Row row, int column) {
        String seen = row.isMissing(column) ? "" : Cells.value(row, column);
        note(version, seen, Optional.of(row.text(column)));
    }

    void seeAbsent(V version) {
        note(version, null, Optional.empty());
    }

    private void note(V version, @Nullable String seen, Optional<String> text) {
        int last = newestFirst.size() - 1;
        if (last >= 0 && Objects.equals(seen, value)) {
            newestFirst.set(
                    last, new CellHistory.Value<>(version, newestFirst.get(last).text()));
        } else {
            newestFirst.add(new CellHistory.Value<>(version, text));
            value = seen;
        }
    }

    CellHistory<V> history(String column) {
        // An absence before the first value is just the time before the cell was made.
        List<CellHistory.Value<V>> values = newestFirst.subList(0, newestFirst.size() - (value == null ? 1 : 0));
        return new CellHistory<>(column, List.copyOf(values.reversed()));
    }
}
