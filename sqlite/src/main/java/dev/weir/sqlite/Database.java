package dev.weir.sqlite;

import java.nio.BufferUnderflowException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import org.sqlite.JDBC;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteErrorCode;

/**
 * One connection to an SQLite file in write-ahead mode, so that readers in other processes never wait for a writer.
 * Threads may share it; a transaction shuts the others out.
 */
public final class Database implements AutoCloseable {
    /** Turns the current row of a result into a value. */
    @FunctionalInterface
    public interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    private final Path file;
    private final Connection connection;
    private final Map<String, PreparedStatement> statements = new HashMap<>();

    private Database(Path file, Connection connection) {
        this.file = file;
        this.connection = connection;
    }

    /** Opens a file. One that is new, or that was made with another schema, starts empty with this one. */
    public static Database open(Path file, String schema) {
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(Integer.MAX_VALUE);
        // A power cut may lose the last transactions, which the journal replays, but never corrupts the file.
        config.setSynchronous(SQLiteConfig.SynchronousMode.NORMAL);
        config.setGetGeneratedKeys(false);
        config.setCacheSize(-32 * 1024);
        try {
            Database database =
                    new Database(file, JDBC.createConnection("jdbc:sqlite:" + file.toUri(), config.toProperties()));
            try {
                database.create(schema);
            } catch (RuntimeException | SQLException e) {
                database.close();
                throw e;
            }
            return database;
        } catch (SQLException e) {
            throw new DatabaseException(file, e);
        }
    }

    private void create(String schema) throws SQLException {
        int version = schema.hashCode() >>> 1 | 1;
        // A copy comes without write-ahead mode. For any other file this changes nothing.
        while (!switchedToWriteAhead()) {
            LockSupport.parkNanos(1_000_000);
        }
        if (has(version)) {
            return;
        }

        transaction(() -> {
            if (!has(version)) {
                list("SELECT name FROM sqlite_schema WHERE type = 'table'", row -> row.getString(1))
                        .forEach(table -> update("DROP TABLE " + table));
                for (String statement : (schema + "PRAGMA user_version = " + version).split(";", -1)) {
                    update(statement);
                }
            }
        });
    }

    private boolean has(int version) {
        return number("PRAGMA user_version") == version;
    }

    /** Writes a consistent copy of a file that others may be writing to. */
    public static void copy(Path file, Path copy) {
        try (Database own = connect(file)) {
            own.update("VACUUM INTO ?", copy.toString());
        }
    }

    /** Reads a file as of one moment, on a connection of its own, so that nobody waits. */
    public static <T> T inspect(Path file, Function<Database, T> reading) {
        try (Database own = connect(file)) {
            own.update("BEGIN");
            return reading.apply(own);
        }
    }

    private static Database connect(Path file) {
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(Integer.MAX_VALUE);
        try {
            return new Database(file, JDBC.createConnection("jdbc:sqlite:" + file.toUri(), config.toProperties()));
        } catch (SQLException e) {
            throw new DatabaseException(file, e);
        }
    }

    /** SQLite's verdict on the file's structure, and a checksum of its schema and of every row in order. */
    public String checksum() {
        CRC32C sum = new CRC32C();
        List<String> queries = new ArrayList<>(List.of("SELECT sql FROM sqlite_schema ORDER BY name"));
        queries.addAll(list(
                "SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name",
                row -> "SELECT * FROM " + row.getString(1) + " NOT INDEXED"));
        for (String query : queries) {
            try (ResultSet rows = bind(query, new Object[0]).executeQuery()) {
                int columns = rows.getMetaData().getColumnCount();
                while (rows.next()) {
                    for (int column = 1; column <= columns; column++) {
                        sum.update(Objects.requireNonNullElse(rows.getBytes(column), new byte[] {-1}));
                        sum.update(column);
                    }
                }
            } catch (SQLException e) {
                throw failed(query, e);
            }
        }
        return list("PRAGMA integrity_check(1)", row -> row.getString(1)) + " " + sum.getValue();
    }

    /** Takes on all that another file holds, in one step for everyone who has this one open. */
    public synchronized void replaceWith(Path other) {
        try {

            int status = ((SQLiteConnection) connection).getDatabase().restore("main", other.toString(), null);
            if (status != SQLiteErrorCode.SQLITE_OK.code) {
                throw new SQLException("it cannot be replaced", null, status);
            }
        } catch (SQLException e) {
            throw new DatabaseException(file, e);
        }
    }

    public Path file() {
        return file;
    }

    /** SQLite does not wait for the lock that this takes, whatever the busy time-out. */
    private boolean switchedToWriteAhead() throws SQLException {
        try (PreparedStatement pragma = connection.prepareStatement("PRAGMA journal_mode = WAL")) {
            pragma.execute();
            return true;
        } catch (SQLException e) {
            if (e.getErrorCode() == SQLiteErrorCode.SQLITE_BUSY.code) {
                return false;
            }
            throw e;
        }
    }

    /** Runs {@code work} as the file's only writer. If it throws, none of its updates happen. */
    public synchronized void transaction(Runnable work) {
        transaction(() -> {
            work.run();
            return true;
        });
    }

    /** As {@link #transaction(Runnable)}, for work with a result. */
    public synchronized <T> T transaction(Supplier<T> work) {
        update("BEGIN IMMEDIATE");
        try {
            T result = work.get();
            update("COMMIT");
            return result;
        } catch (RuntimeException | Error e) {
            try {
                update("ROLLBACK");
            } catch (DatabaseException alreadyRolledBack) {
                e.addSuppressed(alreadyRolledBack);
            }
            throw e;
        }
    }

    /** Within a transaction, commits it and starts the next. Another writer may get in between. */
    public synchronized void commitSoFar() {
        update("COMMIT");
        update("BEGIN IMMEDIATE");
    }

    public synchronized void update(String sql, @Nullable Object... arguments) {
        try {
            bind(sql, arguments).executeUpdate();
        } catch (SQLException e) {
            throw failed(sql, e);
        }
    }

    public synchronized <T> List<T> list(String sql, RowReader<T> reader, @Nullable Object... arguments) {
        try (ResultSet rows = bind(sql, arguments).executeQuery()) {
            List<T> values = new ArrayList<>();
            while (rows.next()) {
                values.add(read(reader, rows));
            }
            return values;
        } catch (SQLException e) {
            throw failed(sql, e);
        }
    }

    /** Every row was written from a sound value, so one that gives none has been damaged. */
    private static <T> T read(RowReader<T> reader, ResultSet row) throws SQLException {
        try {
            return reader.read(row);
        } catch (IllegalArgumentException
                | IndexOutOfBoundsException
                | BufferUnderflowException
                | NullPointerException e) {
            throw new SQLException("a row cannot be read", null, SQLiteErrorCode.SQLITE_CORRUPT.code, e);
        }
    }

    /** The result of a query that gives at most one row. */
    public <T> Optional<T> find(String sql, RowReader<T> reader, @Nullable Object... arguments) {
        List<T> values = list(sql, reader, arguments);
        return values.isEmpty() ? Optional.empty() : Optional.of(values.get(0));
    }

    /** The number that a query gives, or 0 if it gives no row. */
    public long number(String sql, @Nullable Object... arguments) {
        return find(sql, row -> row.getLong(1), arguments).orElse(0L);
    }

    private PreparedStatement bind(String sql, @Nullable Object[] arguments) throws SQLException {
        PreparedStatement statement = statements.get(sql);
        if (statement == null) {
            statement = connection.prepareStatement(sql);
            statements.put(sql, statement);
        }
        for (int i = 0; i < arguments.length; i++) {
            statement.setObject(i + 1, arguments[i]);
        }
        return statement;
    }

    private DatabaseException failed(String sql, SQLException cause) {
        // The driver closes a statement that fails.
        statements.remove(sql);
        return new DatabaseException(file, cause);
    }

    @Override
    public synchronized void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            throw new DatabaseException(file, e);
        }
    }
}
