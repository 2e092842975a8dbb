package dev.weir.rows.sql;

import dev.weir.tables.Row;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The rewritten query, run for the rows that a question is about. */
final class Replay {
    /** Beyond this many values, a filter on a column costs more than it saves. */
    private static final int MAX_PUSHED_VALUES = 20;

    /** A row of the result, its cells as a reader of the output would see them. */
    record Made(List<String> cells, String annotation) {}

    private final Database database;
    private final Plan plan;
    private final List<String> scans;
    private final List<Database.Column> columns;

    Replay(Session session) {
        Planner planner = new Planner(session);
        this.database = session.database();
        this.plan = planner.plan();
        this.scans = planner.scans();
        this.columns = database.columns(plan.sql()).subList(0, plan.fields().size());
    }

    Database database() {
        return database;
    }

    Plan plan() {
        return plan;
    }

    List<String> scans() {
        return scans;
    }

    Likeness likeness() {
        return new Likeness(columns.stream().map(Replay::isRounded).toList());
    }

    Annotation read(String annotation) {
        return new Annotation(annotation, scans);
    }

    /** Passes on every row that could be one of these, and perhaps others. DuckDB pushes the filter down to the scans. */
    void forEachLike(Collection<List<String>> rows, Consumer<Made> action) {
        List<String> conditions = new ArrayList<>();
        for (int column = 0; column < columns.size(); column++) {
            int place = column;
            Set<String> values = rows.stream().map(row -> row.get(place)).collect(Collectors.toSet());
            if (!isRounded(columns.get(column)) && values.size() <= MAX_PUSHED_VALUES && !values.contains("")) {
                // A reader drops the spaces around a cell, so the stored text may be only a part of the value.
                conditions.add(values.stream()
                        .map(value -> "contains(" + Sql.text(Sql.place(place)) + ", " + Sql.literal(value) + ")")
                        .collect(Collectors.joining(" OR ")));
            }
        }
        run(conditions, action);
    }

    /** The rows whose polynomials mention one of some input rows. Their doubles may differ from another replay's. */
    Set<List<String>> fedBy(String input, Set<Integer> rows) {
        List<String> variables = IntStream.range(0, scans.size())
                .filter(scan -> scans.get(scan).equals(input))
                .boxed()
                .flatMap(scan ->
                        rows.stream().map(row -> "contains(p, " + Annotation.variable(scan, row.toString()) + ")"))
                .limit(MAX_PUSHED_VALUES + 1)
                .toList();
        Set<List<String>> fed = new HashSet<>();
        if (!variables.isEmpty()) {
            run(variables.size() > MAX_PUSHED_VALUES ? List.of() : List.of(String.join(" OR ", variables)), made -> {
                if (mentions(made.annotation(), input, rows)) {
                    fed.add(made.cells());
                }
            });
        }
        return fed;
    }

    boolean mentions(String annotation, String input, Set<Integer> rows) {
        return read(annotation).scanned().stream()
                .anyMatch(
                        one -> rows.contains(one.row()) && scans.get(one.scan()).equals(input));
    }

    private void run(List<String> conditions, Consumer<Made> action) {
        int width = columns.size();
        database.forEach(
                "SELECT " + Sql.texts(Sql.places(width)) + ", p FROM " + plan.byPlace() + Sql.where(conditions),
                row -> action.accept(
                        new Made(row.subList(0, width).stream().map(Row::trim).toList(), row.get(width))));
    }

    private static boolean isRounded(Database.Column column) {
        return column.type().equals("DOUBLE") || column.type().equals("FLOAT");
    }
}
