package dev.weir.rows.sql;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** Refuses SQL in which a row can depend on rows that no polynomial would name. */
final class Support {
    private static final Set<String> EXPRESSIONS = Set.of(
            "BETWEEN",
            "CASE",
            "CAST",
            "COLLATE",
            "COLUMN_REF",
            "COMPARISON",
            "CONJUNCTION",
            "CONSTANT",
            "FUNCTION",
            "LAMBDA",
            "OPERATOR",
            "PARAMETER",
            "TYPE");
    private static final Set<String> BY_ARRIVAL = Set.of(
            "first",
            "last",
            "any_value",
            "arbitrary",
            "list",
            "array_agg",
            "string_agg",
            "group_concat",
            "listagg",
            "mode",
            "arg_min",
            "arg_max",
            "argmin",
            "argmax",
            "min_by",
            "max_by");
    private static final Set<String> CLOCKS = Set.of(
            "current_date",
            "current_time",
            "current_timestamp",
            "localtime",
            "localtimestamp",
            "current_localtime",
            "current_localtimestamp",
            "ago");

    private final Set<String> unrepeatable;

    Support(Database database) {
        unrepeatable = new HashSet<>(
                database.values(
                        "SELECT DISTINCT function_name FROM duckdb_functions() WHERE stability <> 'CONSISTENT' AND function_name <> 'error'"));
        unrepeatable.addAll(CLOCKS);
    }

    /** Checks what follows any query, and says whether that includes DISTINCT. */
    static boolean checkModifiers(JsonNode query) {
        boolean distinct = false;
        for (JsonNode modifier : query.path("modifiers")) {
            if (Syntax.is(modifier, "type", "DISTINCT_MODIFIER")) {
                refuseIf(!modifier.path("distinct_on_targets").isEmpty(), "DISTINCT ON");
                distinct = true;
            } else {
                refuseIf(!Syntax.is(modifier, "type", "ORDER_MODIFIER"), "LIMIT or OFFSET");
            }
        }
        return distinct;
    }

    static void checkClauses(JsonNode select) {
        refuseIf(select.hasNonNull("qualify"), "QUALIFY");
        refuseIf(select.hasNonNull("sample"), "a sample");
        refuseIf(select.path("group_sets").size() > 1, "ROLLUP, CUBE or GROUPING SETS");
    }

    /**
     * @param outermost whether its values go straight to the output. Only then would the check against the stored rows
     *     notice an aggregate that the rewritten query feeds in another order.
     */
    void checkExpression(JsonNode node, From from, boolean outermost) {
        String kind = node.path("class").asString();
        switch (kind) {
            case "" -> {}
            case "WINDOW" -> throw InexactException.uses("a window function");
            case "SUBQUERY" -> throw InexactException.uses("a subquery outside FROM and WITH");
            case "STAR" -> throw InexactException.uses("* or COLUMNS inside an expression");
            case "FUNCTION" -> {
                String name = node.path("function_name").asString().toLowerCase(Locale.ROOT);
                refuseIf(unrepeatable.contains(name), name + "(), which differs from run to run");
                refuseIf(
                        !outermost
                                && BY_ARRIVAL.contains(name)
                                && node.at("/order_bys/orders").isEmpty(),
                        name + "() without an order of its own in a subquery or a condition");
            }
            case "COLUMN_REF" -> checkName(Syntax.texts(node.path("column_names")), from);
            default -> refuseIf(!EXPRESSIONS.contains(kind), "a " + inWords(kind));
        }
        node.forEach(child -> checkExpression(child, from, outermost));
    }

    static void refuseIf(boolean used, String feature) {
        if (used) {
            throw InexactException.uses(feature);
        }
    }

    static String inWords(String kind) {
        return kind.toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    private static void checkName(List<String> reference, From from) {
        String name = reference.get(0);
        if (reference.size() == 1 && from.resolve(reference).isEmpty()) {
            refuseIf(CLOCKS.contains(name.toLowerCase(Locale.ROOT)), name + ", which differs from run to run");
            refuseIf(from.relation(name).isPresent(), "a whole row of " + name + " as one value");
        }
    }
}
