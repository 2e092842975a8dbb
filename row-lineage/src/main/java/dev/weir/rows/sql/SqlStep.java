package dev.weir.rows.sql;

import dev.weir.rows.LineageException;
import dev.weir.tables.Source;
import dev.weir.tables.UnreadableException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;

/** Runs an SQL step as a process of its own. */
public final class SqlStep {
    private static final String SQL = "WEIR_SQL";
    private static final String INPUTS = "WEIR_SQL_INPUTS";
    private static final String OUTPUT = "WEIR_SQL_OUTPUT";
    private static final String PARAMETERS = "WEIR_SQL_PARAMS";

    private SqlStep() {}

    /** Runs the step that {@link #environment} describes. A fault is one message on standard error and status 1. */
    public static void main(String[] arguments) {
        try {
            run(System.getenv());
        } catch (LineageException | UnreadableException | UncheckedIOException e) {
            // One line, since the last is all that is kept of a failure in scratch space.
            System.err.println(String.valueOf(e.getMessage()).replaceAll("\\s*\\R\\s*", " "));
            System.exit(1);
        }
    }

    /**
     * The variables that {@link #main} reads. Paths are relative to the folder that it runs in. A parameter is a variable
     * of its own name, as it is for any step, and the query sees only those that are listed.
     */
    public static Map<String, String> environment(SqlQuery query, List<String> inputs, String output) {
        Map<String, String> environment = new TreeMap<>(query.parameters());
        environment.put(SQL, query.text());
        environment.put(INPUTS, String.join("\n", inputs));
        environment.put(OUTPUT, output);
        environment.put(
                PARAMETERS, String.join("\n", new TreeSet<>(query.parameters().keySet())));
        return Collections.unmodifiableMap(environment);
    }

    /**
     * Writes the result as CSV, or as TSV if the output's name says so. Without ORDER BY, rows are sorted by every column.
     *
     * @param inputs by name: {@code data/sales.csv} is the table {@code sales}
     * @throws LineageException if the SQL is bad
     */
    static void run(SqlQuery query, Map<String, Source> inputs, Path output) {
        try (Session session = Session.open(query, inputs)) {
            Database database = session.database();
            evaluate(session);
            List<String> columns = database.columns("FROM weir.result").stream()
                    .map(column -> Syntax.heading(column.name()))
                    .toList();
            List<String> places = Sql.places(columns.size());
            // The table keeps the order in which the query gave the rows.
            String order = session.syntax().isOrdered() ? "" : " ORDER BY " + String.join(", ", places);
            try (ResultFile file = new ResultFile(output)) {
                file.write(columns);
                database.forEach(
                        "SELECT " + Sql.texts(places) + " FROM weir.result AS t(" + String.join(", ", places) + ")"
                                + order,
                        file::write);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write " + output + ": " + e.getMessage(), e);
        }
    }

    private static void evaluate(Session session) {
        StrayWords strayWords = session.strayWords();
        strayWords.refuseOrderAsText();
        try {
            session.database()
                    .execute("CREATE TABLE weir.result AS " + session.syntax().sql());
        } catch (LineageException e) {
            throw strayWords.explain(e);
        }
    }

    private static void run(Map<String, String> environment) {
        Map<String, String> parameters = new HashMap<>();
        environment
                .getOrDefault(PARAMETERS, "")
                .lines()
                .forEach(name -> parameters.put(name, required(environment, name)));
        Map<String, Source> inputs = new HashMap<>();
        environment
                .getOrDefault(INPUTS, "")
                .lines()
                .forEach(name -> inputs.put(
                        name, new Source(name, Source.of(Path.of(name)).bytes())));
        run(new SqlQuery(required(environment, SQL), parameters), inputs, Path.of(required(environment, OUTPUT)));
    }

    private static String required(Map<String, String> environment, String name) {
        String value = environment.get(name);
        if (value == null) {
            throw new LineageException(name + " is not set");
        }
        return value;
    }
}
