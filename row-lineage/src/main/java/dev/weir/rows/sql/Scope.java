package dev.weir.rows.sql;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** The WITH names that a query can see. Each definition sees only those before it. */
record Scope(Map<String, Definition> definitions) {
    static final Scope EMPTY = new Scope(Map.of());

    record Definition(JsonNode query, List<String> columns, Scope scope) {}

    Scope within(JsonNode query) {
        Scope scope = this;
        for (JsonNode entry : query.at("/cte_map/map")) {
            Map<String, Definition> more = new HashMap<>(scope.definitions);
            more.put(
                    entry.path("key").asString().toLowerCase(Locale.ROOT),
                    new Definition(entry.at("/value/query_node"), Syntax.texts(entry.at("/value/aliases")), scope));
            scope = new Scope(more);
        }
        return scope;
    }

    Optional<Definition> find(String name) {
        return Optional.ofNullable(definitions.get(name.toLowerCase(Locale.ROOT)));
    }
}
