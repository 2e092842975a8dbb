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

    Matching(List<String> key, RowIndex before, RowIndex after) {
        this.key = List.copyOf(key);
        this.before = before;
        this.after = after;
        this.origins = after.placesIn(before);
    }

    static Matching byKey(Table before, Table after, List<String> key) {
        return new Matching(key, uniqueIndex(before, key), uniqueIndex(after, key));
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

    boolean replacesRowsOneForOne() {
        return before.size() == after.size() && matched() < after.size();
    }

    private static RowIndex uniqueIndex(Table table, List<String> key) {
        int[] columns = table.places(key);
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
}
