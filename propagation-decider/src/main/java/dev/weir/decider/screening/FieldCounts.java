package dev.weir.decider.screening;

import dev.weir.tables.Row;
import java.util.HashMap;
import java.util.Map;

/** How many of a version's rows have more or fewer fields than its header, by how many. */
final class FieldCounts {
    private final int headerWidth;
    private final Map<Integer, Integer> bySurplus = new HashMap<>();
    private int rows;

    FieldCounts(int headerWidth) {
        this.headerWidth = headerWidth;
    }

    void add(Row row) {
        rows++;
        if (surplus(row) != 0) {
            bySurplus.merge(surplus(row), 1, Integer::sum);
        }
    }

    int surplus(Row row) {
        return row.width() - headerWidth;
    }

    int count(int surplus) {
        return bySurplus.getOrDefault(surplus, 0);
    }

    double share(int surplus) {
        return count(surplus) / (double) Math.max(rows, 1);
    }
}
