package dev.weir.rows.sql;

import dev.weir.rows.Cells;
import dev.weir.rows.LineageException;
import dev.weir.tables.Format;
import dev.weir.tables.Source;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import tools.jackson.databind.JsonNode;

/** A database made ready for one query: its parameters bound, and the inputs that it names loaded. */
final class Session implements AutoCloseable {
    private final Database database;
    private final Syntax syntax;
    private final Map<String, LoadedTable> tables = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    private Session(Database database, SqlQuery query, Map<String, Source> inputs) {
        this.database = database;
        this.syntax = new Syntax(database, query.text());
        syntax.parameters().forEach(name -> bind(name, query.parameters()));
        Set<String> defined = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        Syntax.all(syntax.root(), "type", "SELECT_NODE").forEach(node -> defined.addAll(definedBy(node)));
        Syntax.all(syntax.root(), "type", "SET_OPERATION_NODE").forEach(node -> defined.addAll(definedBy(node)));
        for (JsonNode reference : Syntax.all(syntax.root(), "type", "BASE_TABLE")) {
            String name = reference.path("table_name").asString();
            if (!tables.containsKey(name) && !load(name, inputs) && !defined.contains(name)) {
                throw new LineageException("bad SQL: there is no table "
                        + String.join(".", Syntax.texts(reference.at("/qualified_name/path"))) + "; "
                        + offered(inputs.keySet()));
            }
        }
    }

    static Session open(SqlQuery query, Map<String, Source> inputs) {
        Database database = new Database();
        try {
            return new Session(database, query, inputs);
        } catch (RuntimeException e) {
            database.close();
            throw e;
        }
    }

    Database database() {
        return database;
    }

    Syntax syntax() {
        return syntax;
    }

    Optional<LoadedTable> table(String name) {
        return Optional.ofNullable(tables.get(name));
    }

    StrayWords strayWords() {
        return new StrayWords(
                syntax,
                tables.values().stream()
                        .flatMap(table -> table.strays().stream())
                        .toList());
    }

    @Override
    public void close() {
        database.close();
    }

    private void bind(String name, Map<String, String> parameters) {
        String value = parameters.get(name);
        if (value == null) {
            throw new LineageException("bad SQL: $" + name + " is not a parameter of the step"
                    + (parameters.isEmpty()
                            ? ""
                            : "; it has " + String.join(", ", new TreeSet<>(parameters.keySet()))));
        }
        database.execute(
                "SET VARIABLE " + Sql.name(name) + " = CAST(? AS "
                        + CellType.of(value, Cells.isNumber(value)).sql() + ")",
                value);
    }

    private boolean load(String name, Map<String, Source> inputs) {
        List<String> named = inputs.keySet().stream()
                .filter(input -> Format.isTable(input)
                        && (stem(input).equalsIgnoreCase(name) || plain(input).equalsIgnoreCase(name)))
                .sorted()
                .toList();
        if (named.size() > 1) {
            throw new LineageException(
                    String.join(" and ", named) + " would each be the table " + name + "; rename one");
        }
        for (String input : named) {
            LoadedTable table = LoadedTable.load(
                    database, input, Objects.requireNonNull(inputs.get(input)), "input" + tables.size());
            database.execute("CREATE VIEW " + Sql.name(name) + " AS " + table.view());
            tables.put(name, table);
        }
        return !named.isEmpty();
    }

    private static List<String> definedBy(JsonNode query) {
        return query.at("/cte_map/map")
                .valueStream()
                .map(entry -> entry.path("key").asString())
                .toList();
    }

    private static String offered(Set<String> inputs) {
        List<String> names = inputs.stream()
                .filter(Format::isTable)
                .map(Session::plain)
                .sorted()
                .toList();
        return names.isEmpty() ? "the step has no CSV or TSV input" : "the tables are " + String.join(", ", names);
    }

    private static String stem(String input) {
        return input.substring(input.lastIndexOf('/') + 1, input.lastIndexOf('.'));
    }

    /** A name that needs no quotes: co2-annual.csv is also co2_annual. */
    private static String plain(String input) {
        return stem(input).replaceAll("[^\\p{L}\\p{N}_]", "_");
    }
}
