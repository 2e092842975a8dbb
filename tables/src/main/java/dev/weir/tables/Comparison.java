package dev.weir.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * Two versions of a table with their rows matched by key and their columns by name.
 *
 * <p>Matching reads each version once and keeps only the rows' places; {@link #walk} reads them again for the cells.
 * Rows that have both changed and moved ahead of their turn wait in memory or, if they are many, in a temporary file.
 */
public final class Comparison {
    private final Table before;
    private final Table after;
    private final Matching matching;

    private Comparison(Table before, Table after, Matching matching) {
        this.before = before;
        this.after = after;
        this.matching = matching;
    }

    /** Matches rows by a few shared columns that are unique in both versions, or else by position. */
    public static Comparison of(Table before, Table after) {
        return of(before, after, List.of());
    }

    /**
     * Matches rows by a stated key; an empty one is no statement.
     *
     * @throws UnreadableException if either version lacks a key column or has a key twice
     */
    public static Comparison of(Table before, Table after, List<String> key) {
        Table earlier = before.casedLike(after);
        return new Comparison(
                earlier,
                after,
                key.isEmpty() ? new KeyInference(earlier, after).matching() : Matching.byKey(earlier, after, key));
    }

    /** A column whose heading has changed only in letter case goes by the later spelling. */
    public Table before() {
        return before;
    }

    public Table after() {
        return after;
    }

    /** The columns by which rows are matched; none if they are matched by position. */
    public List<String> key() {
        return matching.key();
    }

    public int rowsBefore() {
        return matching.before().size();
    }

    public int rowsAfter() {
        return matching.after().size();
    }

    /** A row's key in words, such as "Source=GCAG, Year=2015", or "row 12" where there is no key. */
    public String label(RowChange change) {
        Table table = change instanceof RowChange.Removed ? before : after;
        Row row = change.row();
        return key().isEmpty()
                ? "row " + (row.index() + 1)
                : key().stream()
                        .map(column -> column + "=" + row.text(table.columns().indexOf(column)))
                        .collect(Collectors.joining(", "));
    }

    /** The first rows of the later version that continue an earlier row. It reads no further than the last of them. */
    public List<Row> firstContinued(int most) {
        int count = Math.min(most, matching.matched());
        List<Row> found = new ArrayList<>();
        try (Rows rows = after.rows()) {
            while (found.size() < count) {
                Row row = rows.next();
                if (matching.origin(row.index()) != Matching.ABSENT) {
                    found.add(row);
                }
            }
        }
        return found;
    }

    /** Reports every row of the later version once, in its order, with the removed rows in between. */
    public Difference walk(Consumer<RowChange> listener) {
        return new Walk(before, after, matching, listener).run();
    }

    public Difference difference() {
        return walk(_ -> {});
    }
}
