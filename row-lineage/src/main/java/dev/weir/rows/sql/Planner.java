package dev.weir.rows.sql;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** Turns a parsed query into a {@link Plan}, or throws {@link InexactException}. */
final class Planner {
    private final Database database;
    private final Syntax syntax;
    private final Support support;
    private final FromPlanner froms;

    Planner(Session session) {
        this.database = session.database();
        this.syntax = session.syntax();
        this.support = new Support(database);
        this.froms = new FromPlanner(session, support, (query, scope) -> query(query, scope, false));
    }

    Plan plan() {
        return query(syntax.root(), Scope.EMPTY, true);
    }

    /** The input that each scan of the plan reads. */
    List<String> scans() {
        return froms.scans();
    }

    private Plan query(JsonNode query, Scope outer, boolean outermost) {
        boolean distinct = Support.checkModifiers(query);
        Scope scope = outer.within(query);
        String type = query.path("type").asString();
        return switch (type) {
            case "SELECT_NODE" -> select(query, scope, distinct, outermost);
            case "SET_OPERATION_NODE" -> union(query, scope, outermost);
            default ->
                throw InexactException.uses(
                        type.startsWith("RECURSIVE") ? "WITH RECURSIVE" : "a " + Support.inWords(type));
        };
    }

    private Plan union(JsonNode query, Scope scope, boolean outermost) {
        String operation = query.path("setop_type").asString();
        Support.refuseIf(!operation.equals("UNION"), operation.replace('_', ' '));
        List<Plan> branches = query.path("children")
                .valueStream()
                .map(child -> query(child, scope, outermost))
                .toList();
        List<Field> fields = IntStream.range(0, branches.get(0).fields().size())
                .mapToObj(i -> branches.stream()
                        .map(branch -> branch.fields().get(i))
                        .reduce(Field::alsoFrom)
                        .orElseThrow())
                .toList();
        return new Plan.Union(branches, !query.path("setop_all").asBoolean(false), fields);
    }

    private Plan select(JsonNode select, Scope scope, boolean distinct, boolean outermost) {
        Support.checkClauses(select);
        From from = froms.plan(select.path("from_table"), scope);
        SelectList items = new SelectList(syntax, support, from, outermost);
        select.path("select_list").forEach(items::add);
        String groupBy = groupBy(select, from);
        List<Clause> having = conjuncts(select.path("having"), from);
        Block block = new Block(
                items.sql(),
                from,
                conjuncts(select.path("where_clause"), from),
                !groupBy.isEmpty() || !having.isEmpty(),
                groupBy,
                having);
        // Beside an aggregate, even one hidden in a macro, an annotation that is not summed does not bind.
        if (!block.aggregates() && !database.binds(block.sql())) {
            block = block.aggregating();
        }
        return new Plan.Select(block, distinct, named(items.fields(), block.sql()));
    }

    private List<Field> named(List<Field> fields, String annotated) {
        Support.refuseIf(!database.binds(annotated), "a name from outside its own subquery");
        List<Database.Column> columns = database.columns(annotated);
        Support.refuseIf(columns.size() != fields.size() + 1, "an expression that makes several columns");
        return IntStream.range(0, fields.size())
                .mapToObj(i -> fields.get(i).named(columns.get(i).name()))
                .toList();
    }

    private String groupBy(JsonNode select, From from) {
        if (Syntax.is(select, "aggregate_handling", "FORCE_AGGREGATES")) {
            return " GROUP BY ALL";
        }
        JsonNode keys = select.path("group_expressions");
        support.checkExpression(keys, from, false);
        if (keys.isEmpty()) {
            return select.path("group_sets").isEmpty() ? "" : " GROUP BY ()";
        }
        return " GROUP BY " + keys.valueStream().map(syntax::sql).collect(Collectors.joining(", "));
    }

    private List<Clause> conjuncts(JsonNode condition, From from) {
        if (!condition.isObject()) {
            return List.of();
        }
        if (Syntax.is(condition, "type", "CONJUNCTION_AND")) {
            return condition
                    .path("children")
                    .valueStream()
                    .flatMap(child -> conjuncts(child, from).stream())
                    .toList();
        }
        support.checkExpression(condition, from, false);
        return List.of(new Clause(syntax.sql(condition), syntax.words(condition)));
    }
}
