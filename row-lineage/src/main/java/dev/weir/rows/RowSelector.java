package dev.weir.rows;

import dev.weir.tables.Row;
import dev.weir.tables.Rows;
import dev.weir.tables.Table;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Picks the rows that have given values in given columns. Without conditions it picks every row. Whatever takes a table
 * throws {@link LineageException} if it lacks one of the columns.
 */
public record RowSelector(List<Condition> conditions) {
    public static final RowSelector ALL = new RowSelector(List.of());

    private static final int LINES_NAMED = 5;

    /** An empty value picks empty cells. */
    public record Condition(String column, String value) {}

    public RowSelector {
        conditions = List.copyOf(conditions);
    }

    /** Each term is COLUMN=VALUE, split at its first equals sign. */
    public static RowSelector parse(List<String> terms) {
        return new RowSelector(terms.stream().map(RowSelector::condition).toList());
    }

    public static RowSelector parse(String... terms) {
        return parse(List.of(terms));
    }

    private static Condition condition(String term) {
        int at = term.indexOf('=');
        if (at < 0 || term.substring(0, at).isBlank()) {
            throw new LineageException("'" + term + "' does not pick a row; write COLUMN=VALUE");
        }
        return new Condition(
                term.substring(0, at).strip(), term.substring(at + 1).strip());
    }

    /** The matching rows, which may be none. */
    public List<Row> find(Table table) {
        return firstOf(table, Integer.MAX_VALUE);
    }

    /** The first matching row. The table is read no further. */
    public Optional<Row> first(Table table) {
        return firstOf(table, 1).stream().findFirst();
    }

    /** The matching row, of which there must be exactly one. */
    public Row one(Table table) {
        List<Row> found = firstOf(table, LINES_NAMED + 1);
        if (found.isEmpty()) {
            throw noRow(table);
        }
        if (found.size() > 1) {
            String lines = found.stream()
                    .limit(LINES_NAMED)
                    .map(row -> Long.toString(row.line()))
                    .collect(Collectors.joining(", "));
            boolean more = found.size() > LINES_NAMED;
            int count = more ? indexes(table, List.of(this)).cardinality() : found.size();
            throw new LineageException(count + " rows of " + table.source().name() + " have " + this + " (lines "
                    + lines + (more ? ", ..." : "") + "); add another COLUMN=VALUE to pick one");
        }
        return found.getFirst();
    }

    /** The indexes of the rows that any of the selectors matches, in one pass. Each must match at least one. */
    public static BitSet indexes(Table table, List<RowSelector> selectors) {
        List<Predicate<Row>> tests =
                selectors.stream().map(selector -> selector.test(table)).toList();
        BitSet rows = new BitSet();
        BitSet satisfied = new BitSet();
        table.forEach(row -> {
            for (int i = 0; i < tests.size(); i++) {
                if (tests.get(i).test(row)) {
                    rows.set(row.index());
                    satisfied.set(i);
                }
            }
        });
        if (satisfied.cardinality() < selectors.size()) {
            throw selectors.get(satisfied.nextClearBit(0)).noRow(table);
        }
        return rows;
    }

    private List<Row> firstOf(Table table, int most) {
        Predicate<Row> test = test(table);
        List<Row> found = new ArrayList<>();
        try (Rows rows = table.rows()) {
            while (found.size() < most && rows.hasNext()) {
                Row row = rows.next();
                if (test.test(row)) {
                    found.add(row);
                }
            }
        }
        return Collections.unmodifiableList(found);
    }

    private Predicate<Row> test(Table table) {
        Predicate<Row> test = _ -> true;
        for (Condition condition : conditions) {
            int column = Columns.place(table, condition.column());
            String value = Cells.value(condition.value());
            test = test.and(row -> row.text(column).equals(condition.value())
                    || Cells.value(row, column).equals(value));
        }
        return test;
    }

    private LineageException noRow(Table table) {
        return new LineageException(
                conditions.isEmpty()
                        ? table.source().name() + " has no rows"
                        : "no row of " + table.source().name() + " has " + this);
    }

    @Override
    public String toString() {
        return conditions.isEmpty()
                ? "any values"
                : conditions.stream().map(c -> c.column() + "=" + c.value()).collect(Collectors.joining(", "));
    }
}
