package dev.weir.rows.sql;

import dev.weir.rows.LineageException;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.function.Consumer;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;
import org.duckdb.DuckDBDriver;

/** An in-memory DuckDB that can reach no file, network or extension. Failures are {@link LineageException}s. */
final class Database implements AutoCloseable {
    record Column(String name, String type) {}

    /** Fills a table. */
    interface Filler {
        void fill(DuckDBAppender appender) throws SQLException;
    }

    private final DuckDBConnection connection;

    Database() {
        Properties settings = new Properties();
        settings.setProperty("autoinstall_known_extensions", "false");
        settings.setProperty("autoload_known_extensions", "false");
        settings.setProperty("allow_persistent_secrets", "false");
        settings.setProperty("temp_directory", "");
        // With more threads, sums of doubles and the order of ties would vary from run to run.
        settings.setProperty("threads", "1");
        settings.setProperty(DuckDBDriver.JDBC_STREAM_RESULTS, "true");
        try {
            connection = (DuckDBConnection) new DuckDBDriver().connect("jdbc:duckdb:", settings);
        } catch (SQLException e) {
            throw new IllegalStateException("cannot start DuckDB", e);
        }
        execute("SET enable_external_access = false");
        execute("SET TimeZone = 'UTC'");
        execute("SET Calendar = 'gregorian'");
        execute("SET lock_configuration = true");
        execute("SELECT setseed(0)");
        execute("CREATE SCHEMA weir");
    }

    void execute(String sql, String... arguments) {
        try (PreparedStatement statement = prepare(sql, arguments)) {
            statement.execute();
        } catch (SQLException e) {
            throw explain(e);
        }
    }

    /** Passes on each row as text, in which NULL is empty. */
    void forEach(String sql, Consumer<List<String>> action, String... arguments) {
        try (PreparedStatement statement = prepare(sql, arguments);
                ResultSet rows = statement.executeQuery()) {
            int width = rows.getMetaData().getColumnCount();
            while (rows.next()) {
                List<String> row = new ArrayList<>(width);
                for (int column = 1; column <= width; column++) {
                    row.add(Objects.requireNonNullElse(rows.getString(column), ""));
                }
                action.accept(row);
            }
        } catch (SQLException e) {
            throw explain(e);
        }
    }

    /** The first column of a result. */
    List<String> values(String sql, String... arguments) {
        List<String> values = new ArrayList<>();
        forEach(sql, row -> values.add(row.getFirst()), arguments);
        return values;
    }

    /** The columns that a query would give as a subquery, where repeated names are made distinct. */
    List<Column> columns(String query) {
        List<Column> columns = new ArrayList<>();
        forEach("DESCRIBE SELECT * FROM (" + query + ")", row -> columns.add(new Column(row.get(0), row.get(1))));
        return columns;
    }

    /** Whether every name and type in a query resolves. It is not run. */
    boolean binds(String query) {
        try {
            columns(query);
            return true;
        } catch (LineageException _) {
            return false;
        }
    }

    void fill(String table, Filler filler) {
        try (DuckDBAppender appender = connection.createAppender("weir", table)) {
            filler.fill(appender);
        } catch (SQLException e) {
            throw explain(e);
        }
    }

    @Override
    public void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            throw new IllegalStateException("cannot close DuckDB", e);
        }
    }

    private PreparedStatement prepare(String sql, String... arguments) throws SQLException {
        PreparedStatement statement = connection.prepareStatement(sql);
        for (int i = 0; i < arguments.length; i++) {
            statement.setString(i + 1, arguments[i]);
        }
        return statement;
    }

    /** The line that DuckDB quotes is of the rewritten query, which the user has never seen. */
    private static LineageException explain(SQLException failure) {
        String cause = String.valueOf(failure.getMessage())
                .replaceFirst("(?s)\\s*\\nLINE \\d+:.*", "")
                .replaceFirst("(?s)^.*pending query result\\s*Error: ", "");
        if (cause.startsWith("Permission Error")) {
            return new LineageException("bad SQL: a step reads only its inputs, as tables (" + cause + ")", failure);
        }
        return new LineageException("bad SQL: " + cause.replaceFirst("^[A-Za-z ]+ Error: ", ""), failure);
    }
}
