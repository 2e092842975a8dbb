package dev.weir.interchange;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The flat JSON-LD graph of a crate, in which entities refer to each other only by id. */
final class CrateGraph {
    private final Map<String, Sparse> entities = new LinkedHashMap<>();
    private final Map<List<String>, String> values = new HashMap<>();

    /** The entity with this id, which is added if there is none. It has the given types from now on. */
    Sparse entity(String id, String... types) {
        return entities.computeIfAbsent(id, _ -> new Sparse().with("@id", id))
                .with("@type", types.length == 1 ? types[0] : List.of(types));
    }

    Sparse existing(String id) {
        return requireNonNull(entities.get(id));
    }

    static Sparse link(String id) {
        return new Sparse().with("@id", id);
    }

    /** Adds an entity that needs no more than a name, and gives a link to it. */
    Sparse named(String id, String type, String name) {
        entity(id, type).with("name", name);
        return link(id);
    }

    Sparse person(String name) {
        return named("#person/" + Iris.encode(name), "Person", name);
    }

    /** The id of a named value. Equal ones of one role share an entity, however many runs have them. */
    String value(String role, String name, Object value) {
        String id = values.computeIfAbsent(
                List.of(role, name, value.toString()), _ -> "#" + role + "/" + (values.size() + 1));
        entity(id, "PropertyValue").with("name", name).with("value", value);
        return id;
    }

    List<Sparse> values(String role, Map<String, ?> pairs) {
        return pairs.entrySet().stream()
                .map(pair -> link(value(role, pair.getKey(), pair.getValue())))
                .toList();
    }

    Sparse document() {
        return new Sparse()
                .with(
                        "@context",
                        List.of(
                                "https://w3id.org/ro/crate/1.1/context",
                                "https://w3id.org/ro/terms/workflow-run/context"))
                .with("@graph", entities.values());
    }
}
