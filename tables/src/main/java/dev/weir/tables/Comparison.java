package dev.weir.tables;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * Two versions of a table with their rows matched by key and their columns by name.
 *
 * <p>Matching reads each version once and keeps only fingerprints; {@link #walk} reads them again for the cells. Rows
 * are held in memory only if they have both changed and moved ahead of their turn.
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

    /** Matches rows by the fewest leading shared columns that are unique in both versions, or else by position. */
    public static Comparison of(Table before, Table after) {
        Set<String> kept = Set.copyOf(after.columns());
        List<String> shared = before.columns().stream().filter(kept::contains).toList();
        return new Comparison(before, after, Matching.byLeadingColumns(before, after, shared));
    }

    /**
     * Matches rows by a stated key; an empty one is no statement.
     *
     * @throws UnreadableException if either version lacks a key column or has a key twice
     */
    public static Comparison of(Table before, Table after, List<String> key) {
        return key.isEmpty() ? of(before, after) : new Comparison(before, after, Matching.byKey(before, after, key));
    }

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

    /** Reports every row of the later version once, in its order, with the removed rows in between. */
    public Difference walk(Consumer<RowChange> listener) {
        return new Walk(before, after, matching, listener).run();
    }

    public Difference difference() {
        return walk(change -> {});
    }
}
