package dev.weir.rows.sql;

import dev.weir.rows.LineageException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The columns of numbers that a word such as "n.d." has made text, and what that does to a query. */
record StrayWords(Syntax syntax, List<Stray> strays) {
    /** These take text without complaint, and would put 100 before 9. */
    private static final Set<String> BY_ORDER =
            Set.of("min", "max", "least", "greatest", "median", "quantile", "quantile_disc");

    record Stray(String input, String column, long line) {
        String explanation() {
            return "column " + column + " of " + input + " is text, since line " + line
                    + " has a word among its numbers. Write NA there, or TRY_CAST(" + Sql.name(column)
                    + " AS DOUBLE) in the query";
        }
    }

    /** A query that casts such a column anywhere is taken to know. */
    void refuseOrderAsText() {
        List<Stray> cast = named(all("CAST").flatMap(node -> Syntax.all(node, "class", "COLUMN_REF").stream()))
                .toList();
        for (JsonNode call : Stream.concat(all("FUNCTION"), all("WINDOW")).toList()) {
            String function = call.path("function_name").asString().toLowerCase(Locale.ROOT);
            Optional<Stray> ordered = named(
                            call.path("arguments").valueStream().map(argument -> argument.path("expression")))
                    .filter(stray -> BY_ORDER.contains(function) && !cast.contains(stray))
                    .findFirst();
            if (ordered.isPresent()) {
                throw new LineageException(function + "() would compare numbers as text: "
                        + ordered.get().explanation());
            }
        }
    }

    /** DuckDB's complaint about a type names neither the column nor the cell. */
    LineageException explain(LineageException failure) {
        String message = String.valueOf(failure.getMessage());
        return named(all("COLUMN_REF"))
                .filter(_ -> message.contains("VARCHAR") || message.contains("convert string"))
                .findFirst()
                .map(stray -> new LineageException(
                        message.lines().findFirst().orElse("") + " The " + stray.explanation(), failure))
                .orElse(failure);
    }

    private Stream<JsonNode> all(String kind) {
        return Syntax.all(syntax.root(), "class", kind).stream();
    }

    private Stream<Stray> named(Stream<JsonNode> expressions) {
        return expressions
                .filter(node -> Syntax.is(node, "class", "COLUMN_REF"))
                .map(node -> Syntax.texts(node.path("column_names")).getLast())
                .flatMap(name -> strays.stream().filter(stray -> stray.column.equalsIgnoreCase(name)));
    }
}
