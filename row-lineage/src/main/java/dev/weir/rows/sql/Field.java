package dev.weir.rows.sql;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A column of a query or of its FROM clause.
 *
 * @param sql computes it from the FROM clause
 * @param reference the parts of its name there, or none if it is computed
 * @param origins the scanned columns that it is a plain copy of
 */
record Field(String name, String sql, List<String> reference, Set<Origin> origins) {
    record Origin(int scan, String column) {}

    static Field copy(String name, List<String> reference, Set<Origin> origins) {
        return new Field(name, reference.stream().map(Sql::name).collect(Collectors.joining(".")), reference, origins);
    }

    static Field computed(String name, String sql) {
        return new Field(name, sql, List.of(), Set.of());
    }

    Field named(String other) {
        return new Field(other, sql, reference, origins);
    }

    Field alsoFrom(Field other) {
        Set<Origin> both = new HashSet<>(origins);
        both.addAll(other.origins);
        return new Field(name, sql, reference, both);
    }
}
