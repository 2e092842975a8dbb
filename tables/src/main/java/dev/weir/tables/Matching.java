package dev.weir.tables;

import dev.weir.tables.UnreadableException.Problem;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Which row of the earlier version each row of the later one continues. */
final class Matching {
    private final List<String> key;
    private final RowIndex before;
    private final RowIndex after;
    private final int[] origins;

    private Matching(List<String> key, RowIndex before, RowIndex after) {
        this.key = List.copyOf(key);
        this.before = before;
        this.after = after;
        this.origins = after.placesIn(before);
    }

    static Matching byKey(Table before, Table after, List<String> key) {
        return new Matching(key, uniqueIndex(before, key), uniqueIndex(after, key));
    }

    /** By the fewest leading columns that tell the rows of both versions apart, and failing that by position. */
    static Matching byLeadingColumns(Table before, Table after, List<String> shared) {
        for (int width = 1; width <= shared.size(); width++) {
            List<String> key = shared.subList(0, width);
            RowIndex earlier = new RowIndex(before, places(before, key));
            RowIndex later = earlier.duplicate() == null ? new RowIndex(after, places(after, key)) : earlier;
            RowIndex.Duplicate duplicate = later.duplicate();
            if (duplicate == null) {
                Matching matching = new Matching(key, earlier, later);
                // A key of every column can show an edit only as one row lost and another gained.
                if (width < shared.size() || !matching.replacesRowsOneForOne()) {
                    return matching;
                }
            } else if (duplicate.ofWholeRow()) {
                break;
            }
        }
        return byKey(before, after, List.of());
    }

    List<String> key() {
        return key;
    }

    RowIndex before() {
        return before;
    }

    RowIndex after() {
        return after;
    }

    /** The earlier place of a later row, or {@link RowIndex#ABSENT}. */
    int origin(int place) {
        return origins[place];
    }

    int matched() {
        return (int) Arrays.stream(origins).filter(i -> i != RowIndex.ABSENT).count();
    }

    boolean isReordered() {
        int previous = RowIndex.ABSENT;
        for (int origin : origins) {
            if (origin != RowIndex.ABSENT && origin < previous) {
                return true;
            }
            previous = Math.max(previous, origin);
        }
        return false;
    }

    private boolean replacesRowsOneForOne() {
        return before.size() == after.size() && matched() < after.size();
    }

    private static RowIndex uniqueIndex(Table table, List<String> key) {
        int[] columns = places(table, key);
        RowIndex index = new RowIndex(table, columns);
        RowIndex.Duplicate duplicate = index.duplicate();
        if (duplicate != null) {
            String values = Arrays.stream(columns)
                    .mapToObj(i -> table.columnName(i) + "=" + duplicate.row().text(i))
                    .collect(Collectors.joining(", "));
            throw new UnreadableException(
                    Problem.BAD_KEY,
                    table.source(),
                    duplicate.row().line(),
                    "an earlier row also has " + values + "; add a column to the key, or remove one of the rows");
        }
        return index;
    }

    private static int[] places(Table table, List<String> key) {
        for (String column : key) {
            if (!table.columns().contains(column)) {
                throw new UnreadableException(
                        Problem.BAD_KEY,
                        table.source(),
                        "the key names the column " + column + ", but the columns are " + table.columns());
            }
        }
        return key.stream().mapToInt(table.columns()::indexOf).toArray();
    }
}
