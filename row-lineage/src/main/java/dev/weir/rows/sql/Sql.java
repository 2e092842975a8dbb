package dev.weir.rows.sql;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Spells pieces of SQL. */
final class Sql {
    private Sql() {}

    static String name(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }

    static String names(List<String> names) {
        return names.stream().map(Sql::name).collect(Collectors.joining(", "));
    }

    static String literal(String text) {
        return "'" + text.replace("'", "''") + "'";
    }

    /** Names for columns by place, whatever they were called. */
    static List<String> places(int count) {
        return IntStream.range(0, count).mapToObj(Sql::place).toList();
    }

    static String place(int column) {
        return "c" + column;
    }

    /** An expression as a result file spells it. */
    static String text(String expression) {
        return "CAST(" + expression + " AS VARCHAR)";
    }

    static String texts(List<String> expressions) {
        return expressions.stream().map(Sql::text).collect(Collectors.joining(", "));
    }

    static String where(List<String> conditions) {
        return conditions.isEmpty() ? "" : " WHERE (" + String.join(") AND (", conditions) + ")";
    }
}
