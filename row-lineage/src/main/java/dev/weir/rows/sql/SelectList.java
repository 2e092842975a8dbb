package dev.weir.rows.sql;

import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The items of one SELECT, with the annotations kept out of its stars. */
final class SelectList {
    private final Syntax syntax;
    private final Support support;
    private final From from;
    private final boolean outermost;
    private final List<String> items = new ArrayList<>();
    private final List<Field> fields = new ArrayList<>();

    SelectList(Syntax syntax, Support support, From from, boolean outermost) {
        this.syntax = syntax;
        this.support = support;
        this.from = from;
        this.outermost = outermost;
    }

    void add(JsonNode item) {
        if (Syntax.is(item, "class", "STAR")) {
            addStar(item);
        } else {
            fields.add(field(item));
            items.add(syntax.sql(item));
        }
    }

    String sql() {
        return String.join(", ", items);
    }

    /** Not yet under their final names. */
    List<Field> fields() {
        return fields;
    }

    private Field field(JsonNode expression) {
        support.checkExpression(expression, from, outermost);
        List<String> reference = Syntax.texts(expression.path("column_names"));
        return from.resolve(reference)
                .map(column -> Field.copy(column.name(), reference, column.origins()))
                .orElseGet(() -> Field.computed("", syntax.sql(Syntax.withoutAlias(expression))));
    }

    private void addStar(JsonNode star) {
        Support.refuseIf(star.path("columns").asBoolean(false), "COLUMNS");
        Support.refuseIf(!star.path("qualified_exclude_list").isEmpty(), "EXCLUDE with a table's name");
        String alias = star.path("relation_name").asString();
        From covered =
                alias.isEmpty() ? from : from.relation(alias).orElseThrow(() -> InexactException.uses("* on a struct"));
        List<String> excluded = Syntax.texts(star.path("exclude_list"));
        for (Field field : covered.fields()) {
            if (excluded.stream().noneMatch(field.name()::equalsIgnoreCase)) {
                fields.add(star.path("replace_list")
                        .valueStream()
                        .filter(replacement ->
                                replacement.path("key").asString().equalsIgnoreCase(field.name()))
                        .findFirst()
                        .map(replacement -> field(replacement.path("value")))
                        .orElse(field));
            }
        }
        ObjectNode narrowed = (ObjectNode) star.deepCopy();
        covered.relations()
                .forEach(relation -> narrowed.withArrayProperty("exclude_list").add(relation.marker()));
        items.add(syntax.sql(narrowed));
    }
}
