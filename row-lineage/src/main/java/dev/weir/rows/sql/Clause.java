package dev.weir.rows.sql;

import java.util.List;
import java.util.stream.Collectors;

/** A condition, as it is run and as it is shown. */
record Clause(String sql, String words) {
    static List<String> sql(List<Clause> clauses) {
        return clauses.stream().map(Clause::sql).toList();
    }

    static String words(List<Clause> clauses) {
        return clauses.stream().map(Clause::words).collect(Collectors.joining(" AND "));
    }
}
