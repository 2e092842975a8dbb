package dev.weir.rows.sql;

import dev.weir.rows.LineageException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamWriteConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** A query as DuckDB's own parser reads it, so that lineage and execution cannot differ on its meaning. */
final class Syntax {
    private static final int DEEPEST = 1000;
    private static final JsonMapper JSON = new JsonMapper(JsonFactory.builder()
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(DEEPEST).build())
            .streamWriteConstraints(
                    StreamWriteConstraints.builder().maxNestingDepth(DEEPEST).build())
            .build());
    private static final String SELECT = "SELECT ";

    private final Database database;
    private final JsonNode root;
    private final ObjectNode carrier;
    private final JsonNode variable;

    Syntax(Database database, String text) {
        this.database = database;
        this.root = parse(text);
        this.carrier = (ObjectNode) parse("SELECT getvariable('name')");
        this.variable = carrier.path("select_list").get(0);
    }

    JsonNode root() {
        return root;
    }

    boolean isOrdered() {
        return root.path("modifiers").valueStream().anyMatch(modifier -> is(modifier, "type", "ORDER_MODIFIER"));
    }

    Set<String> parameters() {
        Set<String> names = new TreeSet<>();
        all(root, "class", "PARAMETER")
                .forEach(node -> names.add(node.path("identifier").asString()));
        return names;
    }

    /** The whole query, ready to run. */
    String sql() {
        return print(bound(root));
    }

    /** An expression, ready to run, with its alias if it has one. */
    String sql(JsonNode expression) {
        return printExpression(bound(expression));
    }

    /** An expression as the user would recognise it. */
    String words(JsonNode expression) {
        String words = printExpression(expression)
                .replace(" ~~ ", " LIKE ")
                .replace(" !~~ ", " NOT LIKE ")
                .replace(" ~~* ", " ILIKE ")
                .replace("count_star()", "count(*)");
        boolean bracketed = Set.of("COMPARISON", "BETWEEN", "OPERATOR", "FUNCTION")
                .contains(expression.path("class").asString());
        return bracketed && words.startsWith("(") && words.endsWith(")")
                ? words.substring(1, words.length() - 1)
                : words;
    }

    /** The heading of a result column. One without an alias is named after its expression, parameters included. */
    static String heading(String column) {
        return column.replaceAll("getvariable\\('(\\w+)'\\)", "\\$$1");
    }

    static JsonNode withoutAlias(JsonNode expression) {
        return ((ObjectNode) expression).deepCopy().put("alias", "");
    }

    static boolean is(JsonNode node, String field, String value) {
        return value.equals(node.path(field).stringValue(null));
    }

    static List<String> texts(JsonNode array) {
        return array.valueStream().map(JsonNode::asString).toList();
    }

    /** The nodes at any depth that have a value in a field. */
    static List<JsonNode> all(JsonNode node, String field, String value) {
        List<JsonNode> found = new ArrayList<>();
        if (is(node, field, value)) {
            found.add(node);
        }
        node.forEach(child -> found.addAll(all(child, field, value)));
        return found;
    }

    /** Each parameter becomes a read of a variable, so that any piece of the query can be run without binding it again. */
    private JsonNode bound(JsonNode node) {
        JsonNode copy = node.deepCopy();
        for (JsonNode parameter : all(copy, "class", "PARAMETER")) {
            ObjectNode read = (ObjectNode) variable.deepCopy();
            read.set("alias", parameter.path("alias"));
            ((ObjectNode) read.findValue("literal"))
                    .put("text", parameter.path("identifier").asString());
            ((ObjectNode) parameter).removeAll().setAll(read);
        }
        return copy;
    }

    private String printExpression(JsonNode expression) {
        ObjectNode select = carrier.deepCopy();
        select.putArray("select_list").add(expression);
        return print(select).substring(SELECT.length());
    }

    private String print(JsonNode query) {
        ObjectNode document = JSON.createObjectNode().put("error", false);
        document.putArray("statements").addObject().set("node", query);
        return database.values("SELECT json_deserialize_sql(CAST(? AS JSON))", document.toString())
                .get(0);
    }

    private JsonNode parse(String text) {
        JsonNode document;
        try {
            document = JSON.readTree(
                    database.values("SELECT CAST(json_serialize_sql(CAST(? AS VARCHAR)) AS VARCHAR)", text)
                            .get(0));
        } catch (JacksonException e) {
            throw new LineageException("bad SQL: it is nested too deeply", e);
        }
        if (is(document, "error_type", "parser")) {
            int position = Math.min(document.path("position").asInt(0), text.length());
            long line =
                    text.substring(0, position).chars().filter(c -> c == '\n').count() + 1;
            throw new LineageException("bad SQL, line " + line + ": "
                    + document.path("error_message").asString());
        }
        if (document.path("statements").size() != 1) {
            throw new LineageException(
                    "bad SQL: a step is exactly one SELECT statement, and a PIVOT lists its values with IN");
        }
        return document.path("statements").path(0).path("node");
    }
}
