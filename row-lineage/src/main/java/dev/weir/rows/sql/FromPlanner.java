package dev.weir.rows.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** Plans FROM clauses, and numbers the scans in them. */
final class FromPlanner {
    /** Writing WITH names out can double a query with every name. */
    private static final int MAX_RELATIONS = 200;

    private final Session session;
    private final Support support;
    private final BiFunction<JsonNode, Scope, Plan> subqueries;
    private final List<String> scans = new ArrayList<>();
    private int relations;

    FromPlanner(Session session, Support support, BiFunction<JsonNode, Scope, Plan> subqueries) {
        this.session = session;
        this.support = support;
        this.subqueries = subqueries;
    }

    List<String> scans() {
        return List.copyOf(scans);
    }

    From plan(JsonNode item, Scope scope) {
        Support.refuseIf(item.hasNonNull("sample"), "a sample");
        String type = item.path("type").asString();
        return switch (type) {
            case "BASE_TABLE" -> named(item, scope);
            case "SUBQUERY" -> relation(item, "", subqueries.apply(item.at("/subquery/node"), scope), List.of());
            case "JOIN" -> join(item, scope);
            case "EMPTY" -> nothing();
            case "EXPRESSION_LIST" -> values(item);
            default -> throw InexactException.uses("a " + Support.inWords(type));
        };
    }

    private From named(JsonNode item, Scope scope) {
        String name = item.path("table_name").asString();
        Support.refuseIf(item.at("/qualified_name/path").size() > 1, "a schema's name");
        return scope.find(name)
                .map(with -> relation(item, name, subqueries.apply(with.query(), with.scope()), with.columns()))
                .orElseGet(() -> relation(item, name, scan(name), List.of()));
    }

    private Plan scan(String name) {
        LoadedTable table =
                session.table(name).orElseThrow(() -> InexactException.uses(name + " before it is defined"));
        int number = scans.size();
        scans.add(table.input());
        List<Database.Column> seen = session.database().columns(table.view());
        List<Field> fields = IntStream.range(0, seen.size())
                .mapToObj(i -> Field.copy(
                        seen.get(i).name(),
                        List.of(seen.get(i).name()),
                        Set.of(new Field.Origin(number, table.columns().get(i)))))
                .toList();
        return new Plan.Scan(table, number, fields);
    }

    /** A SELECT without FROM reads one row. */
    private From nothing() {
        return relation(MissingNode.getInstance(), "", constant("SELECT 1 AS __weir_one"), List.of());
    }

    private From values(JsonNode item) {
        support.checkExpression(item.path("values"), nothing(), false);
        String rows = item.path("values")
                .valueStream()
                .map(row -> row.valueStream().map(session.syntax()::sql).collect(Collectors.joining(", ", "(", ")")))
                .collect(Collectors.joining(", "));
        return relation(item, "", constant("VALUES " + rows), Syntax.texts(item.path("expected_names")));
    }

    private Plan constant(String query) {
        return new Plan.Constant(
                query,
                session.database().columns(query).stream()
                        .map(column -> Field.computed(column.name(), Sql.name(column.name())))
                        .toList());
    }

    private From relation(JsonNode item, String ownName, Plan plan, List<String> ownColumns) {
        Support.refuseIf(++relations > MAX_RELATIONS, "more than " + MAX_RELATIONS + " tables and subqueries");
        String marker = "__weir_" + relations;
        List<String> columns =
                new ArrayList<>(plan.fields().stream().map(Field::name).toList());
        for (List<String> names : List.of(ownColumns, Syntax.texts(item.path("column_name_alias")))) {
            for (int i = 0; i < Math.min(names.size(), columns.size()); i++) {
                columns.set(i, names.get(i));
            }
        }
        String alias = Stream.of(item.path("alias").asString(), ownName)
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse(marker + "_rows");
        return new From.Relation(alias, plan, columns, marker);
    }

    private From join(JsonNode item, Scope scope) {
        String style = item.path("ref_type").asString();
        String kind = style.equals("CROSS") ? style : item.path("join_type").asString();
        Support.refuseIf(!Set.of("REGULAR", "NATURAL", "CROSS").contains(style), style + " JOIN");
        Support.refuseIf(
                Stream.of(From.Kind.values()).noneMatch(known -> known.name().equals(kind)), kind + " JOIN");
        From left = plan(item.path("left"), scope);
        From right = plan(item.path("right"), scope);
        List<String> using = style.equals("NATURAL")
                ? left.fields().stream()
                        .map(Field::name)
                        .filter(name -> right.resolve(List.of(name)).isPresent())
                        .toList()
                : Syntax.texts(item.path("using_columns"));
        Clause condition = using.isEmpty()
                ? new Clause("", "CROSS JOIN")
                : new Clause("USING (" + Sql.names(using) + ")", "USING (" + String.join(", ", using) + ")");
        if (item.hasNonNull("condition")) {
            JsonNode on = item.path("condition");
            support.checkExpression(on, new From.Join(left, From.Kind.CROSS, right, condition, using), false);
            condition = new Clause(
                    "ON (" + session.syntax().sql(on) + ")",
                    "ON " + session.syntax().words(on));
        }
        return new From.Join(left, From.Kind.valueOf(kind), right, condition, using);
    }
}
