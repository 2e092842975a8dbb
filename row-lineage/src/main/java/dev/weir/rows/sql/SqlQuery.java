package dev.weir.rows.sql;

import java.util.Map;

/**
 * One SELECT statement. Making one loads no database.
 *
 * @param parameters the values of {@code $name}, typed as cells are: whole number, number, ISO date or text
 */
public record SqlQuery(String text, Map<String, String> parameters) {
    public SqlQuery {
        parameters = Map.copyOf(parameters);
    }

    public static SqlQuery of(String text) {
        return new SqlQuery(text, Map.of());
    }
}
